package dev.petrichor.wind;

/**
 * The wind at one point and moment, which {@code WeatherWorld.windAt} fills in. It is a reusable destination, which belongs
 * to one thread.
 */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the standard tag "hidden".
public final class WindReading {
    private double x;
    private double y;
    private double z;

    /** Makes a destination that reads still air until it is filled. */
    public WindReading() {}

    /**
     * Sets the velocity in m/s, and returns this.
     * @hidden
     */
    public WindReading set(double alongX, double upward, double alongZ) {
        x = alongX;
        y = upward;
        z = alongZ;
        return this;
    }

    /** Returns the velocity along x, in m/s. */
    public float x() {
        return (float) x;
    }

    /** Returns the velocity upward, in m/s. */
    public float y() {
        return (float) y;
    }

    /** Returns the velocity along z, in m/s. */
    public float z() {
        return (float) z;
    }

    /** Returns the length of the velocity, in m/s. */
    public float speed() {
        return (float) Math.sqrt(x * x + y * y + z * z);
    }
}
