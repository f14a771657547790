package dev.petrichor.workshop.samples.blocks;

import com.jme3.math.ColorRGBA;
import com.jme3.scene.Mesh;
import dev.petrichor.surface.Soil;
import dev.petrichor.surface.SoilPlot;
import dev.petrichor.workshop.samples.kit.Noise;
import dev.petrichor.workshop.samples.kit.Paints;
import java.util.Locale;

/** The farm's wheat. Each block of it is a plot of soil: dark when moist, with a crop that grows, ripens or withers. */
final class CropField {
    static final int LEFT = 5;
    static final int BACK = -8;
    static final int WIDTH = 10;
    static final int DEPTH = 14;

    // The field is drawn again when a plot's moisture or growth crosses one of this many steps.
    private static final int STEPS = 16;
    private static final int STALKS = 6;
    private static final ColorRGBA DRY = Paints.colour(0xa8875f);
    private static final ColorRGBA MOIST = Paints.colour(0x47301f);
    private static final ColorRGBA YOUNG = Paints.colour(0x6fae3c);
    private static final ColorRGBA RIPE = Paints.colour(0xe0bd55);
    private static final ColorRGBA WITHERED = Paints.colour(0x7d6444);

    /** Says whether a column of the field is still farmland with air over it. */
    interface Tilled {
        boolean at(int x, int z);
    }

    private final SoilPlot[] plots = new SoilPlot[WIDTH * DEPTH];
    private final int[] looks = new int[plots.length];
    private final boolean[] standing = new boolean[plots.length];
    private final Tilled tilled;

    CropField(Soil soil, Tilled tilled) {
        this.tilled = tilled;
        for (int i = 0; i < plots.length; i++) {
            plots[i] = soil.plotAt(LEFT + i % WIDTH + 0.5, Land.VALLEY_FLOOR, BACK + i / WIDTH + 0.5);
            plots[i].sow();
        }
    }

    /**
     * Sows again where a withered plot has had rain, and returns whether the field looks different now.
     *
     * @param blocksChanged whether to look which plots have been dug up or built on
     */
    boolean tend(boolean blocksChanged) {
        boolean changed = false;
        for (int i = 0; i < plots.length; i++) {
            SoilPlot plot = plots[i];
            if (plot.hasWithered() && plot.moisture() > 0.5) {
                plot.sow();
            }
            int crop = plot.hasWithered() ? 1 : plot.hasGerminated() ? 2 + (int) (STEPS * plot.growth()) : 0;
            int look = 1 + crop * (STEPS + 1) + (int) (STEPS * plot.moisture());
            standing[i] = blocksChanged ? tilled.at(LEFT + i % WIDTH, BACK + i / WIDTH) : standing[i];
            look = standing[i] ? look : -1;
            changed |= look != looks[i];
            looks[i] = look;
        }
        return changed;
    }

    /** Returns the soil and the stalks, around the world's origin. */
    Mesh mesh() {
        Faces faces = new Faces();
        for (int i = 0; i < plots.length; i++) {
            int x = LEFT + i % WIDTH;
            int z = BACK + i / WIDTH;
            if (standing[i]) {
                faces.use(Block.FARMLAND, new ColorRGBA().interpolateLocal(DRY, MOIST, (float)
                                Math.sqrt(plots[i].moisture())));
                faces.post(x, Land.VALLEY_FLOOR, z, 1, 0.03f);
                stalks(faces, plots[i], x, z);
            }
        }
        return faces.mesh();
    }

    private static void stalks(Faces faces, SoilPlot plot, int x, int z) {
        float growth = (float) Math.min(1, plot.growth());
        faces.use(
                Block.LEAVES,
                plot.hasWithered() ? WITHERED : new ColorRGBA().interpolateLocal(YOUNG, RIPE, growth * growth));
        float height = plot.hasWithered() ? 0.12f + 0.2f * growth : 0.3f + 0.65f * growth;
        for (int stalk = 0; stalk < 2 * STALKS && plot.hasGerminated(); stalk++) {
            float alongX = 0.16f + 0.5f * (stalk % 2) + 0.14f * Noise.hash(x, z, stalk);
            float alongZ = (stalk >> 1) / (float) STALKS + 0.08f * Noise.hash(z, x, stalk);
            float tall = height * (0.6f + 0.4f * Noise.hash(x + stalk, z, 7));
            faces.post(x + alongX, Land.VALLEY_FLOOR, z + alongZ, 0.0625f, tall);
        }
    }

    String describe() {
        SoilPlot open = plots[plots.length - 1];
        return String.format(Locale.ROOT, "field:  moisture %.2f     growth %.2f", open.moisture(), open.growth());
    }
}
