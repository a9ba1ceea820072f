package armoury.ammunition;

import java.util.Comparator;

/** По этим параметрам вещи сортируют и ищут. Каждый из них умеет сравнивать две вещи. */
public enum Parameter implements Comparator<Ammunition> {
    COST {
        @Override
        public int measure(Ammunition item) {
            return item.getCost();
        }
    },
    WEIGHT {
        @Override
        public int measure(Ammunition item) {
            return item.getWeight();
        }
    };

    /** Возвращает значение этого параметра у вещи. */
    public abstract int measure(Ammunition item);

    @Override
    public int compare(Ammunition first, Ammunition second) {
        return Integer.compare(measure(first), measure(second));
    }
}
