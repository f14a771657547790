package dev.petrichor.sky;

import static dev.petrichor.internal.Curves.lerp;

/** A colour in linear light. It is a live view, which changes whenever its {@link Daylight} is set. */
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

    /** Returns the red, from 0 up, where 1 is that of the sun at a clear noon. */
    public float red() {
        return (float) red;
    }

    /** Returns the green, on the same scale as {@link #red}. */
    public float green() {
        return (float) green;
    }

    /** Returns the blue, on the same scale as {@link #red}. */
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
