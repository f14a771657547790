package dev.petrichor.sky;

import static dev.petrichor.internal.Curves.lerp;

/** A colour in linear light, which its owner keeps up to date. */
public final class Rgb {
    private double red;
    private double green;
    private double blue;

    Rgb() {}

    Rgb(double red, double green, double blue) {
        this.red = red;
        this.green = green;
        this.blue = blue;
    }

    /** Returns the red, from 0 up. */
    public float red() {
        return (float) red;
    }

    /** Returns the green, from 0 up. */
    public float green() {
        return (float) green;
    }

    /** Returns the blue, from 0 up. */
    public float blue() {
        return (float) blue;
    }

    Rgb set(Rgb other) {
        red = other.red;
        green = other.green;
        blue = other.blue;
        return this;
    }

    Rgb mix(Rgb other, double share) {
        red = lerp(red, other.red, share);
        green = lerp(green, other.green, share);
        blue = lerp(blue, other.blue, share);
        return this;
    }

    Rgb add(Rgb other, double times) {
        red += other.red * times;
        green += other.green * times;
        blue += other.blue * times;
        return this;
    }

    Rgb scale(double factor) {
        red *= factor;
        green *= factor;
        blue *= factor;
        return this;
    }

    Rgb tint(Rgb other) {
        red *= other.red;
        green *= other.green;
        blue *= other.blue;
        return this;
    }
}
