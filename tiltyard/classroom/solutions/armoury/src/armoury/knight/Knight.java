package armoury.knight;

import armoury.ammunition.Ammunition;
import armoury.ammunition.Parameter;
import armoury.ammunition.Stats;
import java.util.Arrays;
import java.util.Comparator;

/** Рыцарь хранит амуницию в массиве, потому что коллекции заданием запрещены. */
public class Knight {
    private Ammunition[] kit = new Ammunition[0];

    /** Возвращает копию массива, чтобы снаряжение нельзя было подменить снаружи. */
    public Ammunition[] getKit() {
        return kit.clone();
    }

    public void equip(Ammunition item) {
        kit = Arrays.copyOf(kit, kit.length + 1);
        kit[kit.length - 1] = item;
    }

    /** Здесь работает полиморфизм: рыцарю не нужно знать, меч перед ним или шлем. */
    public Stats calculateStats() {
        Stats stats = new Stats();
        for (Ammunition item : kit) {
            item.applyTo(stats);
        }
        return stats;
    }

    /** Сортирует копию, так что порядок вещей у самого рыцаря не меняется. */
    public Ammunition[] sortKit(Comparator<Ammunition> order) {
        Ammunition[] sorted = getKit();
        Arrays.sort(sorted, order);
        return sorted;
    }

    /** Находит вещи, у которых параметр лежит в диапазоне от min до max включительно. */
    public Ammunition[] searchKit(Parameter parameter, int min, int max) {
        Ammunition[] found = new Ammunition[kit.length];
        int count = 0;
        for (Ammunition item : kit) {
            int value = parameter.measure(item);
            if (min <= value && value <= max) {
                found[count] = item;
                count++;
            }
        }
        return Arrays.copyOf(found, count);
    }
}
