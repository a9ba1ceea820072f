import java.io.*;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** Runs the class that its argument names. It prints the marks that python.py describes. */
public final class TiltyardHost {
    public static void main(String[] arguments) throws Exception {
        PrintStream screen = new PrintStream(new FileOutputStream(FileDescriptor.out), true, "UTF-8");
        System.setOut(screen);
        System.setErr(screen);
        System.setIn(new BufferedInputStream(new FilterInputStream(new FileInputStream(FileDescriptor.in)) {
            @Override
            public int read(byte[] buffer, int start, int length) throws IOException {
                screen.print("\0?\n");
                return in.read(buffer, start, length);
            }
        }));
        try {
            Method main = Class.forName(arguments[0]).getDeclaredMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException | ExceptionInInitializerError thrown) {
            screen.print("\0!\n" + thrown.getCause() + "\n");
            for (StackTraceElement frame : thrown.getCause().getStackTrace()) {
                if (!frame.getClassName().matches("(java|jdk|sun)\\..*")) {
                    screen.print("  at " + frame + "\n");
                    break;
                }
            }
            System.exit(1);
        }
    }
}
