package armoury.console;

import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;

/** Диалог повторяет вопрос, пока не получит допустимый ответ. */
public class Dialog {
    /** Число из девяти цифр заведомо помещается в int. */
    private static final String NUMBER = "[0-9]{1,9}";

    private final BufferedReader reader;

    public Dialog(InputStream input) {
        reader = new BufferedReader(new InputStreamReader(input));
    }

    /** Запрашивает целое неотрицательное число. Если ввод закончился, бросает EOFException. */
    public int askNumber(String prompt) throws IOException {
        while (true) {
            System.out.println(prompt);
            String line = reader.readLine();
            if (line == null) {
                throw new EOFException();
            }
            String answer = line.trim();
            if (answer.matches(NUMBER)) {
                return Integer.parseInt(answer);
            }
            System.out.println("Invalid input. Enter a whole number from 0 to 999999999.");
        }
    }

    /** Показывает пронумерованные пункты и возвращает выбранный. */
    public String choose(String title, String... options) throws IOException {
        System.out.println(title);
        for (int i = 0; i < options.length; i++) {
            System.out.println((i + 1) + ". " + options[i]);
        }
        while (true) {
            int number = askNumber("Choose option:");
            if (1 <= number && number <= options.length) {
                return options[number - 1];
            }
            System.out.println("Invalid input. Enter a number from 1 to " + options.length + ".");
        }
    }
}
