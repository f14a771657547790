package dev.petrichor.workshop.editor.shelter;

import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import dev.petrichor.shelter.RainShadow;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.workshop.editor.ui.Theme;

/** A cut through a baked map, across one axis. */
final class Slice {
    private static final int MOST_CELLS = 900;

    /** The ways to cut: which axis of the world is held, and which run right and down in the picture. */
    enum Cut {
        PLAN("Plan: X and Z", 1, 0, 2),
        ALONG_X("Section along X", 2, 0, 1),
        ALONG_Z("Section along Z", 0, 2, 1);

        final String title;
        final int held;
        final int right;
        final int down;

        Cut(String title, int held, int right, int down) {
            this.title = title;
            this.held = held;
            this.right = right;
            this.down = down;
        }
    }

    /** What a slice depends on. The corners are of the part of the world to show. */
    record Key(RainShadow shadow, Quantity quantity, Cut cut, float at, Vector3f least, Vector3f most) {
        /** Returns the point that is a share of the way across and down the picture. */
        Vector3f point(float across, float down, Vector3f out) {
            out.set(cut.held, at);
            out.set(cut.right, FastMath.interpolateLinear(across, least.get(cut.right), most.get(cut.right)));
            out.set(
                    cut.down,
                    FastMath.interpolateLinear(
                            cut == Cut.PLAN ? down : 1 - down, least.get(cut.down), most.get(cut.down)));
            return out;
        }
    }

    final Key key;
    final int width;
    final int height;
    final int[] pixels;

    Slice(Key key) {
        this.key = key;
        Vector3f size = key.most().subtract(key.least());
        ShelterMap map = key.shadow().map();
        float cell = Math.max(
                map.settings().voxelSize() / 2,
                Math.max(size.get(key.cut().right), size.get(key.cut().down)) / MOST_CELLS);
        width = Math.max(1, Math.round(size.get(key.cut().right) / cell));
        height = Math.max(1, Math.round(size.get(key.cut().down) / cell));
        pixels = new int[width * height];
        Vector3f at = new Vector3f();
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                key.point((x + 0.5f) / width, (y + 0.5f) / height, at);
                pixels[y * width + x] = map.isSolidAt(at.x, at.y, at.z)
                        ? Quantity.SOLID
                        : Theme.mix(Theme.BACKGROUND, key.quantity().colourAt(key.shadow(), at.x, at.y, at.z), 0.7);
            }
        }
    }
}
