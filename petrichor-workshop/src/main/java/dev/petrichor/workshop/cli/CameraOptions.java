package dev.petrichor.workshop.cli;

import com.jme3.math.Vector3f;
import dev.petrichor.workshop.cli.Converters.Size;
import dev.petrichor.workshop.io.Failure;
import dev.petrichor.workshop.level.Level;
import dev.petrichor.workshop.level.Viewpoint;
import dev.petrichor.workshop.view.camera.ViewpointFinder;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that place the camera and size the picture, as a picocli mixin. */
final class CameraOptions {

    @Option(
            names = "--viewpoint",
            paramLabel = "NAME",
            description = "One of the level's own views. Default: the first.")
    private @Nullable String viewpoint;

    @Option(
            names = "--camera",
            paramLabel = "X,Y,Z",
            description = "Where the eye is. Default: a good place is chosen.")
    private @Nullable Vector3f eye;

    @Option(names = "--look-at", paramLabel = "X,Y,Z", description = "The point in the middle of the picture.")
    private @Nullable Vector3f target;

    @Option(names = "--size", paramLabel = "WxH", description = "In pixels, up to 7680x4320. Default: 1280x720.")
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
        boolean leftTheCar = chosen.kind() == Viewpoint.Kind.CHASE && (eye != null || target != null);
        return new Viewpoint(chosen.name(), from, to, leftTheCar ? Viewpoint.Kind.PERSPECTIVE : chosen.kind());
    }

    private Viewpoint suggested(Level level) {
        List<Viewpoint> own = level.viewpoints();
        if (viewpoint == null) {
            return own.isEmpty() ? ViewpointFinder.choose(level, size.width() / (float) size.height()) : own.get(0);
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
}
