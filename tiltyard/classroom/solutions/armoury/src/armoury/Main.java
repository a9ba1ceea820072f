package armoury;

import armoury.ammunition.Helmet;
import armoury.ammunition.Sword;
import armoury.console.Dialog;
import armoury.console.Menu;
import armoury.knight.Knight;
import java.io.IOException;

/**
 * Амуниция рыцаря: образцовое решение. Надписи английские, как в примере из задания.
 * Программу собирают и запускают из папки, в которой лежит src:
 *
 * <pre>
 * javac -encoding UTF-8 -sourcepath src -d . src/armoury/Main.java
 * java armoury.Main
 * </pre>
 */
public final class Main {
    private Main() {
    }

    public static void main(String[] args) {
        Knight knight = new Knight();
        knight.equip(new Sword(20, 30, 10));
        knight.equip(new Helmet(10, 20, 30));
        try {
            new Menu(knight, new Dialog(System.in)).run();
        } catch (IOException e) {
            // Ввод закончился, поэтому прощаемся так же, как при выборе пункта Exit.
        }
        System.out.println("Bye!");
    }
}
