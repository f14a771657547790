package dev.petrichor.workshop.editor.shelter;

import com.jme3.math.Vector3f;
import dev.petrichor.shelter.RainShadow;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.workshop.editor.ui.Pane;
import dev.petrichor.workshop.editor.ui.Theme;
import dev.petrichor.workshop.editor.viewport.PaneCamera;
import dev.petrichor.workshop.view.camera.LevelRaycaster;

/** A baked map's voxels as a camera sees them. */
final class Overlay {
    private static final int MOST_PIXELS = 400_000;
    private static final int STEPS_PER_VOXEL = 6;
    private static final int MOST_STEPS = 40 * STEPS_PER_VOXEL;

    /** What an overlay depends on. */
    record Key(LevelRaycaster solids, RainShadow shadow, Quantity quantity, PaneCamera eye) {}

    final int width;
    final int[] pixels;
    private final Key key;
    private final Vector3f toward = new Vector3f();
    private final Vector3f air = new Vector3f();
    private final Vector3f solid = new Vector3f();

    Overlay(Key key) {
        this.key = key;
        Pane pane = key.eye().pane();
        double shrink = Math.max(1, Math.sqrt(pane.width() * pane.height() / MOST_PIXELS));
        width = Math.max(1, (int) (pane.width() / shrink));
        int height = Math.max(1, (int) (pane.height() / shrink));
        pixels = new int[width * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                key.eye().toward(pane.x((x + 0.5) / width), pane.y((y + 0.5) / height), toward);
                pixels[y * width + x] = trace();
            }
        }
    }

    /** Casts a ray. Solids are for one thread at a time, and a click may come while an overlay is traced. */
    static float cast(LevelRaycaster solids, Vector3f from, Vector3f toward) {
        synchronized (solids) {
            return solids.cast(from.x, from.y, from.z, toward.x, toward.y, toward.z);
        }
    }

    /** Finds the triangle, and backs out of the voxels around it: far quicker than walking all the air before them. */
    private int trace() {
        Vector3f eye = key.eye().at();
        ShelterMap map = key.shadow().map();
        float distance = cast(key.solids(), eye, toward);
        air.scaleAdd(distance, toward, eye);
        if (Float.isInfinite(distance) || !map.isSolidAt(air.x, air.y, air.z)) {
            return 0;
        }
        float size = map.settings().voxelSize();
        for (int step = 0; step < MOST_STEPS && distance > 0 && map.isSolidAt(air.x, air.y, air.z); step++) {
            solid.set(air);
            distance -= size / STEPS_PER_VOXEL;
            air.scaleAdd(distance, toward, eye);
        }
        int x = Math.round(solid.x / size);
        int y = Math.round(solid.y / size);
        int z = Math.round(solid.z / size);
        double shade = y != Math.round(air.y / size) ? 1 : x != Math.round(air.x / size) ? 0.62 : 0.78;
        // The chequer shows the voxels' size, and fades before it would shimmer.
        shade *= ((x + y + z) & 1) == 0 ? 1 : 1 - 0.14 * Math.max(0, 1 - distance / (250 * size));
        int colour = key.quantity() == Quantity.SOLIDS
                ? Quantity.SOLID
                : key.quantity().colourAt(key.shadow(), air.x, air.y, air.z);
        return Theme.mix(Theme.rgb(0), colour, shade);
    }
}
