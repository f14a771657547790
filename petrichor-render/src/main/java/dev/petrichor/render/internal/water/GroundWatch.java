package dev.petrichor.render.internal.water;

import dev.petrichor.render.internal.Background;
import dev.petrichor.render.internal.frame.Viewer;
import dev.petrichor.render.internal.survey.GroundSurvey;
import dev.petrichor.shelter.ShelterMap;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps a survey of the ground around the viewer up to date, in the background. */
final class GroundWatch {
    // The floors reach 128 voxels from where they were surveyed, and the memory is shown out to 108.
    private static final float STALE_VOXELS = 16;
    private static final float STALE_METRES = 3;
    // Enough to be on another storey.
    private static final float STALE_RISE_METRES = 1;

    private final Background<GroundSurvey> background = new Background<>("Petrichor ground survey");
    private final GroundSurvey survey;
    private final Consumer<GroundSurvey> receiver;
    private final float unitsPerMetre;
    private final Callable<GroundSurvey> measuring = this::measure;
    // The map of the last survey, or null if it does not count.
    private @Nullable ShelterMap surveyed;
    // These are the background's while it is busy.
    private @Nullable ShelterMap due;
    private double atX;
    private double atY;
    private double atZ;

    /** The receiver is called on the render thread, and must copy what it needs. */
    GroundWatch(float unitsPerMetre, Consumer<GroundSurvey> receiver) {
        this.unitsPerMetre = unitsPerMetre;
        this.receiver = receiver;
        survey = new GroundSurvey(unitsPerMetre);
    }

    void follow(ShelterMap current, Viewer viewer, boolean wait) {
        if (background.isDone() || (wait && background.isBusy())) {
            receiver.accept(background.take());
        }
        double x = viewer.origin.x() + viewer.x();
        double z = viewer.origin.z() + viewer.z();
        if (!background.isBusy() && isStale(current, x, viewer.y(), z)) {
            surveyed = current;
            due = current;
            atX = x;
            atY = viewer.y();
            atZ = z;
            background.start(measuring);
            if (wait) {
                receiver.accept(background.take());
            }
        }
    }

    private GroundSurvey measure() {
        ShelterMap map = Objects.requireNonNull(due);
        due = null;
        survey.measure(map, atX, atY, atZ);
        return survey;
    }

    /** Lets go of the map. The next call to {@link #follow} surveys afresh. */
    void rest() {
        surveyed = null;
    }

    private boolean isStale(ShelterMap current, double x, double y, double z) {
        float reach = Math.min(STALE_VOXELS * current.settings().voxelSize(), STALE_METRES * unitsPerMetre);
        return !current.equals(surveyed)
                || Math.max(Math.abs(x - atX), Math.abs(z - atZ)) > reach
                || Math.abs(y - atY) > STALE_RISE_METRES * unitsPerMetre;
    }

    void stop() {
        background.stop();
    }
}
