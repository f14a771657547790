package dev.petrichor.examples;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.app.Application;
import com.jme3.system.AppSettings;
import com.jme3.system.JmeContext;
import com.jme3.system.JmeDesktopSystem;
import com.jme3.system.JmeSystem;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LauncherTest {
    private static final String RUNNING = "running, with the audio renderer ";

    static Stream<Class<?>> games() throws Exception {
        return Programs.all().stream().filter(Application.class::isAssignableFrom);
    }

    @ParameterizedTest
    @MethodSource("games")
    void anExampleStartsWithNoAudioDevice(Class<?> game, @TempDir Path folder) throws Exception {
        List<String> classPath = List.of(System.getProperty("java.class.path"));

        assertThat(Programs.run(FirstUpdate.class, classPath, folder, game.getName()))
                .contains(RUNNING + null);
    }

    /** Calls an example's main method, and ends the JVM at the game's first update or first error. */
    static final class FirstUpdate extends JmeDesktopSystem {
        public static void main(String[] arguments) throws ReflectiveOperationException {
            JmeSystem.setSystemDelegate(new FirstUpdate());
            JmeSystem.setErrorMessageHandler(message -> end(message, 1));
            Class.forName(arguments[0]).getMethod("main", String[].class).invoke(null, (Object) new String[0]);
        }

        @Override
        public JmeContext newContext(AppSettings settings, JmeContext.Type type) {
            JmeContext context = super.newContext(settings, type);
            // The game makes itself the listener after this returns, and on macOS its main method never returns.
            CompletableFuture.runAsync(() -> {
                while (context.getSystemListener() == null) {
                    Thread.yield();
                }
                Application game = (Application) context.getSystemListener();
                game.enqueue(() -> end(RUNNING + game.getAudioRenderer(), 0));
            });
            return context;
        }

        private static void end(String message, int status) {
            System.out.println(message);
            Runtime.getRuntime().halt(status);
        }
    }
}
