package dev.petrichor.workshop.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Drives the workshop's real window, in a process and on an X server of their own, with real pointer and key events. */
final class WindowDriver implements AutoCloseable {
    /** Only a failure waits this long. */
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private static final ObjectMapper JSON = new ObjectMapper();

    /** The window's working folder. */
    final Path files;
    /** Where it keeps its recovery files, and its notes of the last run. */
    final Path state;

    private final int width;
    private final int height;
    private final Path scratch;
    private final Process server;
    private final String display;
    private @Nullable Process window;
    private int marks;

    WindowDriver(Path folder) throws IOException {
        this(folder, 1100, 720);
    }

    WindowDriver(Path folder, int width, int height) throws IOException {
        this.width = width;
        this.height = height;
        files = Files.createDirectory(folder.resolve("files"));
        state = Files.createDirectory(folder.resolve("state"));
        scratch = folder;
        server = new ProcessBuilder(
                        "Xvfb",
                        "-displayfd",
                        "1",
                        "-screen",
                        "0",
                        width + "x" + height + "x24",
                        "-fbdir",
                        folder.toString(),
                        "-nolisten",
                        "tcp",
                        "-noreset")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        display = ":" + Objects.requireNonNull(server.inputReader().readLine(), "Xvfb did not start");
    }

    void launch(String... arguments) throws IOException {
        Files.deleteIfExists(probe());
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx1g",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                // On many cores a long bake would be over before it could be cancelled.
                "-XX:ActiveProcessorCount=2",
                "-Djava.awt.headless=true",
                "-Dpetrichor.ownDialogs=true",
                "-Dpetrichor.probe=" + probe(),
                "-cp",
                System.getProperty("java.class.path"),
                Petrichor.class.getName(),
                "--verbose",
                "workshop",
                "--quality=low",
                "--size=" + width + "x" + height));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = onDisplay(command)
                .directory(files.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log().toFile());
        builder.environment().put("XDG_STATE_HOME", state.toString());
        window = builder.start();
        // With no window manager, the keys go to the window under the pointer.
        pointAt("status", 0.5, 0.5);
    }

    private ProcessBuilder onDisplay(List<String> command) {
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().put("DISPLAY", display);
        builder.environment().remove("WAYLAND_DISPLAY");
        builder.environment().remove("PETRICHOR_VIRTUAL_DISPLAY");
        return builder;
    }

    private Path probe() {
        return scratch.resolve("probe.json");
    }

    private Path log() {
        return scratch.resolve("window.log");
    }

    private JsonNode await(String what, Predicate<JsonNode> condition) throws IOException {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (true) {
            JsonNode frame =
                    Files.exists(probe()) ? JSON.readTree(Files.readAllBytes(probe())) : JSON.createObjectNode();
            if (frame.path("window").path(0).asText().equals("idle") && condition.test(frame)) {
                return frame;
            }
            if (System.nanoTime() - deadline > 0
                    || !Objects.requireNonNull(window).isAlive()) {
                throw new AssertionError(
                        "waited in vain for " + what + " in " + frame + "\n" + Files.readString(log()));
            }
            LockSupport.parkNanos(20_000_000);
        }
    }

    /** Waits until a widget shows text that matches a pattern, and returns the text. */
    String await(String widget, String pattern) throws IOException {
        return await(
                        widget + " = " + pattern,
                        frame -> frame.has(widget)
                                && frame.get(widget).get(0).asText().matches(pattern))
                .get(widget)
                .get(0)
                .asText();
    }

    /** Waits for a widget whose name matches a pattern. */
    void awaitWidget(String pattern) throws IOException {
        await(
                pattern,
                frame -> frame.properties().stream()
                        .anyMatch(widget -> widget.getKey().matches(pattern)));
    }

    void awaitGone(String widget) throws IOException {
        await("the end of " + widget, frame -> !frame.has(widget));
    }

    String read(String widget) throws IOException {
        return await(widget, "(?s).*");
    }

    /** Waits until the window has taken every event so far: they come in order, so a move to a new place marks their end. */
    void settle() throws IOException {
        JsonNode corner = await("a frame", frame -> true).get("window");
        int x = ++marks;
        int y = height - 4;
        xdotool(
                "mousemove",
                String.valueOf(corner.get(1).asInt() + x),
                String.valueOf(corner.get(2).asInt() + y));
        await(
                "the pointer in the status bar",
                frame -> frame.get("window").get(3).asInt() == x
                        && frame.get("window").get(4).asInt() == y);
    }

    Rectangle boxOf(String widget) throws IOException {
        JsonNode frame = await(widget, shown -> shown.has(widget));
        JsonNode box = frame.get(widget);
        return new Rectangle(
                frame.get("window").get(1).asInt() + box.get(1).asInt(),
                frame.get("window").get(2).asInt() + box.get(2).asInt(),
                box.get(3).asInt(),
                box.get(4).asInt());
    }

    /** Moves the pointer to shares of the way across and down a widget. */
    void pointAt(String widget, double across, double down) throws IOException {
        Rectangle box = boxOf(widget);
        xdotool(
                "mousemove",
                String.valueOf(box.x + (int) (across * box.width)),
                String.valueOf(box.y + (int) (down * box.height)));
    }

    void click(String widget) throws IOException {
        click(widget, 0.5, 0.5);
    }

    void click(String widget, double across, double down) throws IOException {
        pointAt(widget, across, down);
        xdotool("click", "1");
    }

    /** Presses the left button at the first pair of shares and moves through the others, without letting go. */
    void drag(String widget, double... shares) throws IOException {
        for (int i = 0; i < shares.length; i += 2) {
            pointAt(widget, shares[i], shares[i + 1]);
            if (i == 0) {
                xdotool("mousedown", "1");
            }
        }
    }

    /** Turns the wheel one step back, over the middle of a widget. */
    void scroll(String widget) throws IOException {
        pointAt(widget, 0.5, 0.5);
        xdotool("click", "5");
    }

    void release() throws IOException {
        xdotool("mouseup", "1");
    }

    void press(String keys) throws IOException {
        xdotool("key", keys);
    }

    /** Types into the dialog's line of text once it has the focus, and confirms. */
    void answer(String field, String text) throws IOException {
        await("typing", field);
        type(text);
        await(field, Pattern.quote(text));
        press("Return");
        awaitGone(field);
    }

    /** Stops the window's process for the length of some work, as one very slow frame would. */
    void stalled(Stall work) throws IOException {
        signal("STOP");
        try {
            work.run();
        } finally {
            signal("CONT");
        }
    }

    interface Stall {
        void run() throws IOException;
    }

    private void signal(String name) throws IOException {
        new ProcessBuilder(
                        "sh",
                        "-c",
                        "kill -" + name + " " + Objects.requireNonNull(window).pid())
                .start()
                .onExit()
                .join();
    }

    void type(String text) throws IOException {
        xdotool("type", "--delay", "1", "--", text);
    }

    private void xdotool(String... words) throws IOException {
        Process tool = onDisplay(
                        Stream.concat(Stream.of("xdotool"), Stream.of(words)).toList())
                .redirectErrorStream(true)
                .start();
        String said = new String(tool.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(tool.onExit().join().exitValue()).as(said).isZero();
    }

    /** Returns the 3D view's finished picture, as the X server has it on the screen. */
    BufferedImage view() throws IOException {
        settle();
        await("picture", "complete");
        return photograph(boxOf("view"));
    }

    BufferedImage photograph(Rectangle box) throws IOException {
        // An XWD file: a header that gives its own length, the bytes in a row and the size of the palette, then BGRX.
        ByteBuffer screen = ByteBuffer.wrap(Files.readAllBytes(scratch.resolve("Xvfb_screen0")));
        int start = screen.getInt(0) + 12 * screen.getInt(76);
        int stride = screen.getInt(48);
        screen.order(ByteOrder.LITTLE_ENDIAN);
        BufferedImage picture = new BufferedImage(box.width, box.height, BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < box.height; y++) {
            for (int x = 0; x < box.width; x++) {
                picture.setRGB(x, y, screen.getInt(start + (box.y + y) * stride + 4 * (box.x + x)));
            }
        }
        return picture;
    }

    /** Waits for the window to close by itself, with nothing printed. */
    void awaitExit() throws IOException {
        Process ended = Objects.requireNonNull(window)
                .onExit()
                .orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS)
                .join();
        assertThat(log()).content().isEmpty();
        assertThat(ended.exitValue()).isZero();
    }

    /** Ends the window as a crash would. */
    void kill() {
        if (window != null) {
            window.destroyForcibly().onExit().join();
        }
    }

    @Override
    public void close() {
        kill();
        server.destroy();
        server.onExit().join();
    }
}
