package armoury.ammunition;

/** Любая вещь что-то весит и стоит, а в бою каждая служит рыцарю по-своему. */
public abstract class Ammunition {
    private final int weight;
    private final int cost;

    protected Ammunition(int weight, int cost) {
        this.weight = weight;
        this.cost = cost;
    }

    public int getWeight() {
        return weight;
    }

    public int getCost() {
        return cost;
    }

    /** Добавляет к характеристикам рыцаря всё, что даёт ему эта вещь. */
    public final void applyTo(Stats stats) {
        stats.addWeight(weight);
        stats.addCost(cost);
        applyEffect(stats);
    }

    /** Наследники различаются именно этим поведением: оружие усиливает удар, а доспех защищает. */
    protected abstract void applyEffect(Stats stats);

    @Override
    public String toString() {
        return "weight=" + weight + ", cost=" + cost;
    }
}
