package armoury.console;

import armoury.ammunition.Ammunition;
import armoury.ammunition.Helmet;
import armoury.ammunition.Parameter;
import armoury.ammunition.Stats;
import armoury.ammunition.Sword;
import armoury.knight.Knight;
import java.io.IOException;
import java.util.Locale;

/** Меню только спрашивает и печатает, а считает, сортирует и ищет сам рыцарь. */
public class Menu {
    private static final String STATS = "Print knight stats";
    private static final String SHOW = "Show ammunition";
    private static final String EQUIP = "Equip ammunition";
    private static final String SORT = "Sort ammunition";
    private static final String SEARCH = "Search ammunition";
    private static final String EXIT = "Exit";
    private static final String SWORD = "Sword";
    private static final String HELMET = "Helmet";
    private static final String COST = "Cost";
    private static final String WEIGHT = "Weight";

    private final Knight knight;
    private final Dialog dialog;

    public Menu(Knight knight, Dialog dialog) {
        this.knight = knight;
        this.dialog = dialog;
    }

    /** Выполняет команды, пока пользователь не выберет выход. */
    public void run() throws IOException {
        while (true) {
            switch (dialog.choose("Main menu:", STATS, SHOW, EQUIP, SORT, SEARCH, EXIT)) {
                case STATS:
                    printStats();
                    break;
                case SHOW:
                    printKit(knight.getKit());
                    break;
                case EQUIP:
                    knight.equip(askAmmunition());
                    break;
                case SORT:
                    printKit(knight.sortKit(askParameter("Choose sort type:")));
                    break;
                case SEARCH:
                    search();
                    break;
                default:
                    return;
            }
        }
    }

    private void printStats() {
        Stats stats = knight.calculateStats();
        System.out.println("Ammunition cost: " + stats.getCost());
        System.out.println("Ammunition weight: " + stats.getWeight());
        System.out.println("Ammunition damage: " + stats.getDamage());
        System.out.println("Ammunition protection: " + stats.getProtection());
    }

    private void printKit(Ammunition[] kit) {
        for (Ammunition item : kit) {
            System.out.println(item);
        }
        if (kit.length == 0) {
            System.out.println("Nothing found.");
        }
    }

    private Ammunition askAmmunition() throws IOException {
        String kind = dialog.choose("What kind of ammunition do you want to equip?", SWORD, HELMET);
        String prompt = "Input " + kind.toLowerCase(Locale.ROOT);
        int weight = dialog.askNumber(prompt + " weight:");
        int cost = dialog.askNumber(prompt + " cost:");
        if (SWORD.equals(kind)) {
            return new Sword(weight, cost, dialog.askNumber(prompt + " damage:"));
        }
        return new Helmet(weight, cost, dialog.askNumber(prompt + " protection:"));
    }

    private Parameter askParameter(String title) throws IOException {
        return COST.equals(dialog.choose(title, COST, WEIGHT)) ? Parameter.COST : Parameter.WEIGHT;
    }

    private void search() throws IOException {
        Parameter parameter = askParameter("Choose search field:");
        String name = parameter.name().toLowerCase(Locale.ROOT);
        int min = dialog.askNumber("Input minimum " + name + ": ");
        int max = dialog.askNumber("Input maximum " + name + ": ");
        if (min > max) {
            System.out.println("The minimum is above the maximum.");
        } else {
            printKit(knight.searchKit(parameter, min, max));
        }
    }
}
