package dev.petrichor.workshop.samples.kit;

/** One point of a surface, which a pattern fills in. Colour is in sRGB, as a painter would choose it. */
final class Texel {
    float red;
    float green;
    float blue;
    /** In metres. */
    float height;

    float roughness;
    /** How much of the sky reaches it: 1 on top, less in a joint. */
    float openness;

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
