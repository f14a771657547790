package dev.petrichor.workshop.level.vox;

import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import dev.petrichor.workshop.level.model.Surface;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Map;

/** The colour and material of each of the numbers 1 to 255. Colours go on vertices, so plain ones share a surface. */
final class Palette {
    /** Tuned by eye: the clearest glass must still show. */
    private static final float LEAST_ALPHA = 0.2f;

    private final ColorRGBA[] colours = new ColorRGBA[256];
    private final Surface[] surfaces = new Surface[256];
    private final boolean[] glowing = new boolean[256];

    /** Starts as MagicaVoxel's default: a cube of six levels without black, then ramps of red, green, blue and grey. */
    Palette() {
        for (int i = 0; i < 215; i++) {
            set(i + 1, 255 - 51 * (i / 36), 255 - 51 * (i / 6 % 6), 255 - 51 * (i % 6));
        }
        int[] ramp = {0xEE, 0xDD, 0xBB, 0xAA, 0x88, 0x77, 0x55, 0x44, 0x22, 0x11};
        for (int i = 0; i < ramp.length; i++) {
            set(216 + i, ramp[i], 0, 0);
            set(226 + i, 0, ramp[i], 0);
            set(236 + i, 0, 0, ramp[i]);
            set(246 + i, ramp[i], ramp[i], ramp[i]);
        }
        Arrays.fill(surfaces, white("diffuse"));
    }

    void readColours(ByteBuffer chunk) {
        for (int number = 1; number < 256; number++) {
            int rgba = chunk.getInt();
            set(number, rgba & 0xFF, (rgba >> 8) & 0xFF, (rgba >> 16) & 0xFF);
        }
    }

    private void set(int number, int red, int green, int blue) {
        colours[number] = new ColorRGBA().setAsSrgb(red / 255f, green / 255f, blue / 255f, 1);
    }

    void setMaterial(int number, Map<String, String> properties) {
        String type = properties.getOrDefault("_type", "");
        if (number < 1 || number > 255 || !type.matches("_(glass|metal|emit)")) {
            return;
        }
        Surface surface = white(type.substring(1) + " " + number);
        // Older files have one weight where newer ones name each amount.
        float weight = share(properties, "_weight", 0.5f);
        if (type.equals("_emit")) {
            glowing[number] = share(properties, "_emit", weight) > 0;
        } else {
            surface.roughness = share(properties, "_rough", 0.1f);
        }
        if (type.equals("_metal")) {
            surface.metal = share(properties, "_metal", weight);
        } else if (type.equals("_glass")) {
            surface.alpha = Surface.Alpha.BLEND;
            surface.colour.a =
                    Math.max(LEAST_ALPHA, 1 - share(properties, "_trans", share(properties, "_alpha", weight)));
        }
        surfaces[number] = surface;
    }

    private static Surface white(String name) {
        Surface surface = new Surface(name);
        surface.colour = ColorRGBA.White.clone();
        return surface;
    }

    private static float share(Map<String, String> properties, String key, float otherwise) {
        String value = properties.getOrDefault(key, "");
        return value.matches("\\d+(\\.\\d*)?") ? FastMath.saturate(Float.parseFloat(value)) : otherwise;
    }

    ColorRGBA colour(int number) {
        return colours[number];
    }

    Surface surface(int number) {
        // Only now is the colour sure to be known: the chunks come in any order.
        if (glowing[number]) {
            surfaces[number].glow = colours[number];
        }
        return surfaces[number];
    }

    boolean isGlass(int number) {
        return surfaces[number].alpha == Surface.Alpha.BLEND;
    }
}
