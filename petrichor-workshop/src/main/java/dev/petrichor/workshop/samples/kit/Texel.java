package dev.petrichor.workshop.samples.kit;

import dev.petrichor.render.internal.terrain.PbrMaps;
import java.util.stream.IntStream;

/** One point of a surface, which a pattern fills in. Colour is in sRGB, as a painter would choose it. */
final class Texel {
    float red;
    float green;
    float blue;
    /** In metres. */
    float height;

    float roughness;
    /** How much of the sky reaches it: 1 unless the pattern lowers it, as in a joint. */
    float openness;

    /** Describes the point (u, v) of the unit square. */
    interface Pattern {
        void paint(float u, float v, Texel texel);
    }

    /** Paints square maps, {@code size} texels across, for a repeat that is {@code metres} long. */
    static PbrMaps paint(Pattern pattern, int size, float metres) {
        PbrMaps maps = new PbrMaps(size, metres);
        IntStream.range(0, size).parallel().forEach(y -> {
            Texel texel = new Texel();
            for (int x = 0; x < size; x++) {
                texel.openness = 1;
                pattern.paint((x + 0.5f) / size, (y + 0.5f) / size, texel);
                maps.setColor(x, y, texel.red, texel.green, texel.blue);
                maps.setSurface(x, y, texel.height, texel.openness, texel.roughness);
            }
        });
        return maps;
    }

    void colour(int rgb, float brightness) {
        red = (rgb >> 16) / 255f * brightness;
        green = (rgb >> 8 & 255) / 255f * brightness;
        blue = (rgb & 255) / 255f * brightness;
    }

    void stain(int rgb, float amount) {
        red = Noise.mix(red, (rgb >> 16) / 255f, amount);
        green = Noise.mix(green, (rgb >> 8 & 255) / 255f, amount);
        blue = Noise.mix(blue, (rgb & 255) / 255f, amount);
    }
}
