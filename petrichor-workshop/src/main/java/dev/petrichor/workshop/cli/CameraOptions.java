package dev.petrichor.workshop.cli;

import com.jme3.math.Vector3f;
import dev.petrichor.workshop.io.Failure;
import dev.petrichor.workshop.level.Level;
import dev.petrichor.workshop.level.Viewpoint;
import dev.petrichor.workshop.stage.camera.Scout;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options that place the camera and size the picture, as a picocli mixin. */
final class CameraOptions {
    private static final int LONGEST_SIDE = 7680;
    private static final int MOST_PIXELS = 7680 * 4320;
    /** Farther out than this, a float cannot place a camera to the metre. */
    private static final float FARTHEST = 1e7f;

    record Size(int width, int height) {}

    @Option(
            names = "--viewpoint",
            paramLabel = "NAME",
            description = "One of the level's own views. Default: the first.")
    private @Nullable String viewpoint;

    @Option(
            names = "--camera",
            paramLabel = "X,Y,Z",
            converter = Point.class,
            description = "Where the eye is. Default: a good place is chosen.")
    private @Nullable Vector3f eye;

    @Option(
            names = "--look-at",
            paramLabel = "X,Y,Z",
            converter = Point.class,
            description = "The point in the middle of the picture.")
    private @Nullable Vector3f target;

    @Option(
            names = "--size",
            paramLabel = "WxH",
            converter = Pixels.class,
            description = "In pixels, up to 7680x4320. Default: 1280x720.")
    private Size size = new Size(1280, 720);

    Size size() {
        return size;
    }

    Viewpoint viewpoint(Level level) {
        Viewpoint chosen = eye != null && target != null && viewpoint == null
                ? new Viewpoint("given", eye, target)
                : suggested(level);
        Vector3f from = eye == null ? chosen.eye() : eye;
        Vector3f to = target == null ? chosen.target() : target;
        if (from.distanceSquared(to) == 0) {
            throw new Failure("the camera stands on the point that it looks at; change --camera or --look-at");
        }
        return new Viewpoint(chosen.name(), from, to);
    }

    private Viewpoint suggested(Level level) {
        List<Viewpoint> own = level.viewpoints();
        if (viewpoint == null) {
            return own.isEmpty() ? Scout.choose(level, size.width / (float) size.height) : own.get(0);
        }
        String advice = own.isEmpty()
                ? "it names none, so use --camera and --look-at"
                : "choose from "
                        + String.join(", ", own.stream().map(Viewpoint::name).toList());
        return own.stream()
                .filter(view -> view.name().equalsIgnoreCase(viewpoint))
                .findFirst()
                .orElseThrow(() -> new Failure(level.name() + ": it has no viewpoint '" + viewpoint + "'; " + advice));
    }

    static final class Point implements ITypeConverter<Vector3f> {
        @Override
        public Vector3f convert(String text) {
            float[] numbers = NumberLists.parse(text, "X,Y,Z");
            Vector3f point = new Vector3f(numbers[0], numbers[1], numbers[2]);
            if (point.length() > FARTHEST) {
                throw new TypeConversionException("'" + text + "' is more than 1e7 m from the origin");
            }
            return point;
        }
    }

    static final class Pixels implements ITypeConverter<Size> {
        private static final Pattern FORM = Pattern.compile("\\s*(\\d{1,9})\\s*[xX\u00d7]\\s*(\\d{1,9})\\s*");

        @Override
        public Size convert(String text) {
            Matcher form = FORM.matcher(text);
            if (!form.matches()) {
                throw new TypeConversionException("'" + text + "' is not a width and a height, as in 1280x720");
            }
            int width = Integer.parseInt(form.group(1));
            int height = Integer.parseInt(form.group(2));
            if (Math.min(width, height) < 1 || Math.max(width, height) > LONGEST_SIDE || width * height > MOST_PIXELS) {
                throw new TypeConversionException("'" + text + "' is not from 1x1 to 7680x4320, either way up");
            }
            return new Size(width, height);
        }
    }
}
