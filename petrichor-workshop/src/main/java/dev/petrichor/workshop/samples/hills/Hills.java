package dev.petrichor.workshop.samples.hills;

import static dev.petrichor.workshop.level.TerrainLevel.standing;
import static dev.petrichor.workshop.samples.kit.Noise.ease;
import static dev.petrichor.workshop.samples.kit.Noise.mix;

import com.jme3.asset.AssetManager;
import dev.petrichor.terrain.Terrain;
import dev.petrichor.terrain.TerrainLayer;
import dev.petrichor.terrain.internal.Heightmap;
import dev.petrichor.terrain.internal.WeightMap;
import dev.petrichor.workshop.level.Level;
import dev.petrichor.workshop.level.TerrainLevel;
import dev.petrichor.workshop.level.Viewpoint;
import dev.petrichor.workshop.samples.kit.Noise;
import java.util.List;

/** A valley 384 m square with a track, a sandy wash and crags, in the four built-in materials. All tuned by eye. */
public final class Hills {
    private static final int SIDE = 513;
    private static final float SPACING = 0.75f;
    private static final float HEIGHT_SCALE = 100;
    private static final int RAINDROPS = 90_000;

    private final float[] heights = new float[SIDE * SIDE];
    private final byte[] weights = new byte[4 * SIDE * SIDE];

    private Hills() {}

    public static Level build(AssetManager assets) {
        Terrain terrain = terrain();
        List<Viewpoint> views = List.of(
                new Viewpoint("track", standing(terrain, track(300), 300, 1.7f), standing(terrain, track(270), 270, 0)),
                new Viewpoint("wash", standing(terrain, wash(236) + 1, 236, 1.7f), standing(terrain, 150, 205, 0)),
                new Viewpoint("hillside", standing(terrain, 262, 352, 14), standing(terrain, 175, 200, 0)),
                TerrainLevel.above(terrain));
        return TerrainLevel.of("sample:hills", terrain, assets, views);
    }

    /** Returns the terrain alone, as a start for painting. */
    public static Terrain terrain() {
        Hills hills = new Hills();
        float[] heights = hills.heights;
        for (int i = 0; i < heights.length; i++) {
            heights[i] = land(x(i), z(i));
        }
        float[] unworn = heights.clone();
        Erosion.wear(heights, SIDE, RAINDROPS);
        char[] values = new char[heights.length];
        for (int i = 0; i < heights.length; i++) {
            hills.paint(i, heights[i] - unworn[i]);
            values[i] = (char) Math.round((heights[i] + detail(x(i), z(i))) / HEIGHT_SCALE * Heightmap.WHITE);
        }
        return new Heightmap(SIDE, SIDE, values)
                .toTerrain(SPACING, HEIGHT_SCALE, TerrainLayer.BUILT_IN, new WeightMap(SIDE, SIDE, hills.weights));
    }

    private static float x(int index) {
        return index % SIDE * SPACING;
    }

    private static float z(int index) {
        int row = index / SIDE;
        return row * SPACING;
    }

    /** Returns where the track's middle is along X. */
    private static float track(float z) {
        return (float) (205 + 22 * StrictMath.sin(z / 47) + 5 * StrictMath.sin(z / 15 + 2));
    }

    private static float wash(float z) {
        return (float) (183 + 20 * StrictMath.sin(z / 47) + 7 * StrictMath.sin(z / 19));
    }

    private static float land(float x, float z) {
        float bentX = x + 22 * noise(x, z, 90, 1);
        float bentZ = z + 22 * noise(x, z, 90, 2);
        float fromValley = Math.abs(x - (float) (195 + 21 * StrictMath.sin(z / 47)));
        float upland = Math.max(ease(12, 135, fromValley), ease(190, 10, z));
        float ridges = 0;
        for (int octave = 0; octave < 6; octave++) {
            float crest = noise(bentX, bentZ, 150f / (1 << octave), 3 + octave);
            ridges += (0.8f - (float) Math.sqrt(crest * crest + 0.02f))
                    / (1 + 0.9f * octave * octave + 0.12f * octave * octave * octave);
        }
        float height =
                6 - 0.008f * z + 0.9f * noise(x, z, 26, 8) + 0.3f * noise(x, z, 9, 20) + upland * (15 + 42 * ridges);
        // Hard beds stand out as crags.
        float bed = (height + 5 * noise(x, z, 34, 9) + 1.1f * noise(x, z, 7, 10) + 0.06f * x) / 13;
        float within = bed - (float) Math.floor(bed);
        float craggy =
                ease(-0.35f, 0.35f, noise(x, z, 48, 11) + 0.4f * noise(x, z, 13, 21)) * ease(0.06f, 0.3f, upland);
        return height + 8 * craggy * (ease(0.35f, 0.65f, within) - within);
    }

    /** Returns what is too small to erode: tussocks, the track's dips, and the bed of the wash. */
    private static float detail(float x, float z) {
        float rough = 0.13f * noise(x, z, 3.1f, 12) + 0.05f * noise(x, z, 1.3f, 13);
        // The meadow beside the track is grazed smooth.
        rough *= 0.15f + 0.85f * ease(6, 24, Math.abs(x - track(z)));
        float worn = -0.015f + 0.035f * noise(x, z, 2.1f, 14);
        return mix(rough, worn, onTrack(x, z)) - 0.5f * inWash(x, z);
    }

    private static float onTrack(float x, float z) {
        return ease(2.5f, 0.7f, Math.abs(x - track(z)) + 0.45f * noise(x, z, 4, 15)) * ease(115, 150, z);
    }

    private static float inWash(float x, float z) {
        float halfWidth = (7.5f + 4 * noise(x, z, 17, 16)) * ease(140, 200, z);
        return ease(halfWidth, halfWidth - 6, Math.abs(x - wash(z)) + 1.6f * noise(x, z, 5, 17));
    }

    private void paint(int index, float silt) {
        float x = x(index);
        float z = z(index);
        int across = index % SIDE == 0 || index % SIDE == SIDE - 1 ? 0 : 1;
        int down = index < SIDE || index >= heights.length - SIDE ? 0 : SIDE;
        float riseX = heights[index + across] - heights[index - across];
        float riseZ = heights[index + down] - heights[index - down];
        float slope = (float) Math.sqrt(riseX * riseX + riseZ * riseZ) / (2 * SPACING);
        float mottle = 0.6f * noise(x, z, 11, 18) + 0.4f * noise(x, z, 3, 19);
        float scree = ease(0.45f, 0.95f, slope + 0.25f * mottle);
        float dirt = Math.max(
                onTrack(x, z), Math.max(0.55f * scree, 0.5f * ease(0.0f, 0.9f, mottle + 0.3f * Math.abs(silt))));
        dirt = Math.max(dirt, 0.7f * ease(0, 0.2f, inWash(x, z)));
        float rock = ease(0.58f, 1.1f, slope + 0.22f * mottle) * (1 - onTrack(x, z));
        float sand = ease(0.1f, 1.3f, inWash(x, z) + 0.5f * mottle) * ease(0, 0.1f, inWash(x, z));
        float soil = (1 - rock) * (1 - sand);
        weights[4 * index] = (byte) Math.round(255 * soil * (1 - dirt));
        weights[4 * index + 1] = (byte) Math.round(255 * soil * dirt);
        weights[4 * index + 2] = (byte) Math.round(255 * rock * (1 - sand));
        weights[4 * index + 3] = (byte) Math.round(255 * sand);
    }

    /** Returns noise in -1..1 with features of about this size, on a lattice that is turned so as not to show. */
    private static float noise(float x, float z, float size, int seed) {
        int cells = 1024;
        float u = (0.8f * x + 0.6f * z) / size / cells;
        float v = (0.8f * z - 0.6f * x + 512) / size / cells;
        return 2 * Noise.smooth(u, v, cells, cells, seed) - 1;
    }
}
