package dev.petrichor.render.internal.drift;

import dev.petrichor.render.internal.Background;
import dev.petrichor.shelter.RainShadow;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.world.WeatherWorld;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the snow's meshes current around one viewer, plot by plot, nearest first, on a thread of its own. A frame in which
 * no plot is made again allocates nothing.
 *
 * @param <T> the engine's solid things
 * @param <D> what it draws a mesh with
 */
public final class Drifts<T, D> {
    private static final Logger LOG = Logger.getLogger(Drifts.class.getName());

    // Plots whose nearest point is within these metres have meshes, and fine ones. Each keeps them a little longer.
    private static final double REACH = 56;
    private static final double FINE_REACH = 12;
    private static final double KEPT = 1.25;
    // Enough for all that is in reach. A plot keeps its slot as the viewer moves.
    private static final int SLOTS_ACROSS = 7;
    private static final int MOST_CHANGES = 256;
    // So that something restless does not keep a core busy.
    private static final int FRAMES_BETWEEN_MAKES = 30;

    private final class Slot {
        final List<D> drawn = new ArrayList<>();
        long column = Long.MIN_VALUE;
        long row;
        double distance;
        /** Null until it has been made. */
        @Nullable
        PlotSnow snow;

        /** Sampled again for as long as no background work has taken it, so that bare ground allocates nothing. */
        PlotSnow spare = new PlotSnow();

        boolean coarse;
        boolean outdated;
        long madeAt;
    }

    private final WeatherWorld world;
    private final double unitsPerMetre;
    private final DriftScene<T, D> scene;
    private final List<Slot> slots = new ArrayList<>();
    private final Background<List<Map.Entry<T, DriftMesh>>> background = new Background<>("Petrichor drifts");
    /** The slot that the background works for, or null if that has been cleared since. */
    private @Nullable Slot awaited;

    private @Nullable ShelterMap map;
    private double waterLevel = Double.NEGATIVE_INFINITY;
    private int checked;
    private long frames;
    private boolean complete;
    private boolean warned;

    public Drifts(WeatherWorld world, double unitsPerMetre, DriftScene<T, D> scene) {
        this.world = world;
        this.unitsPerMetre = unitsPerMetre;
        this.scene = scene;
        for (int i = 0; i < SLOTS_ACROSS * SLOTS_ACROSS; i++) {
            slots.add(new Slot());
        }
    }

    /** Takes the height in metres of the sea, under which no snow lies. */
    public void setWaterLevel(double metres) {
        waterLevel = metres;
    }

    /** Makes the next frame wait for all of its meshes. */
    public void completeNextFrame() {
        complete = true;
    }

    /**
     * Call it in each frame that has snow.
     *
     * @param x with {@code z}, the place that the picture is of, in metres
     * @param ground the height there
     * @param above the metres that the camera is from that ground, since from far above no thickness shows
     */
    public void follow(double x, double z, double ground, double above, RainShadow shadow, WeatherReading weather) {
        frames++;
        scene.beginFrame();
        centreOn(x, z, above);
        followShelter(shadow.map());
        for (int i = 0; i < (complete ? slots.size() : 1); i++) {
            checked = (checked + 1) % slots.size();
            compareSnow(slots.get(checked), weather);
        }
        followSources();
        do {
            if (complete) {
                background.await();
            }
            if (background.isDone()) {
                receive();
            }
        } while (!background.isBusy() && startNearest(ground, shadow, weather) && complete);
        complete = false;
    }

    private void centreOn(double x, double z, double above) {
        long firstColumn = (long) Math.floor(x / Plot.SIDE) - SLOTS_ACROSS / 2;
        long firstRow = (long) Math.floor(z / Plot.SIDE) - SLOTS_ACROSS / 2;
        for (int i = 0; i < slots.size(); i++) {
            Slot slot = slots.get(i);
            long column = firstColumn + Math.floorMod(i % SLOTS_ACROSS - firstColumn, (long) SLOTS_ACROSS);
            long row = firstRow + Math.floorMod(i / SLOTS_ACROSS - firstRow, (long) SLOTS_ACROSS);
            double apartX = Math.max(0, Math.abs((column + 0.5) * Plot.SIDE - x) - 0.5 * Plot.SIDE);
            double apartZ = Math.max(0, Math.abs((row + 0.5) * Plot.SIDE - z) - 0.5 * Plot.SIDE);
            // Halved, since roofs are nearer than the ground.
            slot.distance = Math.sqrt(apartX * apartX + apartZ * apartZ + 0.25 * above * above);
            if (column != slot.column || row != slot.row || slot.distance > KEPT * REACH) {
                clear(slot);
                slot.column = column;
                slot.row = row;
            }
            slot.outdated |= slot.coarse ? slot.distance < FINE_REACH : slot.distance > 2 * FINE_REACH;
        }
    }

    private void followShelter(ShelterMap now) {
        if (map != null && !now.equals(map)) {
            List<double[]> boxes = now.changesSince(map, MOST_CHANGES);
            for (Slot slot : slots) {
                slot.outdated |= boxes == null || boxes.stream().anyMatch(box -> touches(slot, box));
            }
        }
        map = now;
    }

    private boolean touches(Slot slot, double[] box) {
        return box[3] > edge(slot.column, -Plot.MARGIN)
                && box[0] < edge(slot.column + 1, Plot.MARGIN)
                && box[5] > edge(slot.row, -Plot.MARGIN)
                && box[2] < edge(slot.row + 1, Plot.MARGIN);
    }

    /** Returns where a column or a row of plots begins, plus some metres, in world units. */
    private double edge(long index, int metres) {
        return (index * Plot.SIDE + metres) * unitsPerMetre;
    }

    private void compareSnow(Slot slot, WeatherReading weather) {
        PlotSnow.Change change =
                slot.snow == null ? PlotSnow.Change.NONE : slot.snow.changeTo(world, waterLevel, weather);
        slot.outdated |= change == PlotSnow.Change.SOME;
        if (change == PlotSnow.Change.MOSTLY_GONE) {
            clear(slot);
        }
    }

    private void followSources() {
        for (int i = 0; i < slots.size(); i++) {
            Slot slot = slots.get(i);
            for (int n = slot.drawn.size() - 1; n >= 0; n--) {
                if (!scene.follow(slot.drawn.get(n))) {
                    scene.remove(slot.drawn.remove(n));
                    slot.outdated = true;
                }
            }
        }
    }

    /** Returns false if all are current. */
    private boolean startNearest(double ground, RainShadow shadow, WeatherReading weather) {
        Slot slot = null;
        for (int i = 0; i < slots.size(); i++) {
            Slot other = slots.get(i);
            boolean rested = complete || frames - other.madeAt > FRAMES_BETWEEN_MAKES;
            boolean due = other.snow == null ? other.distance < REACH : other.outdated && rested;
            slot = due && (slot == null || urgency(other) < urgency(slot)) ? other : slot;
        }
        if (slot == null) {
            return false;
        }
        double x = (double) slot.column * Plot.SIDE;
        double z = (double) slot.row * Plot.SIDE;
        PlotSnow snow = slot.spare.sample(world, x, z, ground, waterLevel, weather);
        slot.snow = snow;
        slot.coarse = slot.distance > FINE_REACH;
        slot.outdated = false;
        slot.madeAt = frames;
        List<DriftSource<T>> sources = snow.isDeep()
                ? scene.sourcesIn(
                        edge(slot.column, -Plot.MARGIN),
                        edge(slot.row, -Plot.MARGIN),
                        edge(slot.column + 1, Plot.MARGIN),
                        edge(slot.row + 1, Plot.MARGIN))
                : List.of();
        if (sources.isEmpty()) {
            removeMeshes(slot);
        } else {
            Plot plot = new Plot(x, z, unitsPerMetre, shadow, snow, slot.coarse);
            slot.spare = new PlotSnow();
            awaited = slot;
            background.start(() -> DriftMeshes.of(plot, sources));
        }
        return true;
    }

    /** The least comes first. One that has nothing yet goes ahead, so that a restless plot cannot starve it. */
    private double urgency(Slot slot) {
        return slot.distance - (slot.snow == null ? REACH : 0);
    }

    private void receive() {
        List<Map.Entry<T, DriftMesh>> made = List.of();
        try {
            made = background.take();
        } catch (IllegalStateException e) {
            LOG.log(warned ? Level.FINE : Level.WARNING, "Some snow will have no thickness: " + e.getMessage(), e);
            warned = true;
        }
        if (awaited != null) {
            removeMeshes(awaited);
            for (Map.Entry<T, DriftMesh> entry : made) {
                D drawn = scene.show(entry.getKey(), entry.getValue());
                if (drawn == null) {
                    awaited.outdated = !complete;
                } else {
                    awaited.drawn.add(drawn);
                }
            }
        }
        awaited = null;
    }

    private void removeMeshes(Slot slot) {
        while (!slot.drawn.isEmpty()) {
            scene.remove(slot.drawn.remove(slot.drawn.size() - 1));
        }
    }

    private void clear(Slot slot) {
        removeMeshes(slot);
        slot.snow = null;
        awaited = slot.equals(awaited) ? null : awaited;
    }

    /** Removes all meshes. Call it in each frame that has no snow. */
    public void clear() {
        scene.beginFrame();
        for (int i = 0; map != null && i < slots.size(); i++) {
            clear(slots.get(i));
        }
        map = null;
        // Or its result would keep a level that has gone.
        if (background.isDone()) {
            receive();
        }
    }

    /** Removes all meshes, and ends the thread. */
    public void stop() {
        clear();
        background.stop();
    }
}
