package armoury.ammunition;

/** Меч усиливает удар рыцаря. */
public class Sword extends Ammunition {
    private final int damage;

    public Sword(int weight, int cost, int damage) {
        super(weight, cost);
        this.damage = damage;
    }

    @Override
    protected void applyEffect(Stats stats) {
        stats.addDamage(damage);
    }

    @Override
    public String toString() {
        return "Sword{damage=" + damage + ", " + super.toString() + "}";
    }
}
