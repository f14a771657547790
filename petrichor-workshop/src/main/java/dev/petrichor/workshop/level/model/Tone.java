package dev.petrichor.workshop.level.model;

/**
 * A change to a picture's stored values, each from 0 to 1: it becomes {@code base + gain * value}.
 *
 * @param channel the one of red, green, blue and alpha, from 0 to 3, that makes the picture grey; or -1 to keep its colours
 */
public record Tone(int channel, float base, float gain) {
    public static final Tone UNCHANGED = new Tone(-1, 0, 1);
}
