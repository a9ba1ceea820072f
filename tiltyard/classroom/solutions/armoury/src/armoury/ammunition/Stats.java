package armoury.ammunition;

/** Характеристики складываются из всех вещей, а их сумма может не поместиться в int. */
public class Stats {
    private long cost;
    private long weight;
    private long damage;
    private long protection;

    public long getCost() {
        return cost;
    }

    public long getWeight() {
        return weight;
    }

    public long getDamage() {
        return damage;
    }

    public long getProtection() {
        return protection;
    }

    // Эти методы видны только внутри пакета: менять характеристики может лишь амуниция.

    void addCost(int amount) {
        cost += amount;
    }

    void addWeight(int amount) {
        weight += amount;
    }

    void addDamage(int amount) {
        damage += amount;
    }

    void addProtection(int amount) {
        protection += amount;
    }
}
