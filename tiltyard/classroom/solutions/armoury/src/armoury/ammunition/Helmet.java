package armoury.ammunition;

/** Шлем защищает рыцаря от ударов. */
public class Helmet extends Ammunition {
    private final int protection;

    public Helmet(int weight, int cost, int protection) {
        super(weight, cost);
        this.protection = protection;
    }

    @Override
    protected void applyEffect(Stats stats) {
        stats.addProtection(protection);
    }

    @Override
    public String toString() {
        return "Helmet{protection=" + protection + ", " + super.toString() + "}";
    }
}
