package dev.petrichor.render.internal.frame;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The game's lights, from which the rain takes its colour: a game at night gets dark rain with no setting. */
public final class Lights {
    // How bright a sky is beside the sun that a game lights it with. Tuned by eye.
    private static final float SKY_PER_SUN = 0.45f;

    /** Linear red, green and blue. */
    public final float[] ambient = new float[3];
    /** The colour of the sun, times how far it has risen. */
    public final float[] sun = new float[3];

    /** Whether a lamp dims by the square of the distance, as in glTF, and not evenly over its range. */
    public boolean inverseSquare;

    private final float[] givenSky = new float[6];
    private boolean skyGiven;
    // Kept beyond the count, so that a frame allocates none.
    private final List<Lamp> lamps = new ArrayList<>();
    private int count;

    /** A point light or a spot light, in the scene. */
    public static final class Lamp {
        public float x;
        public float y;
        public float z;
        public float inverseRange;
        public float red;
        public float green;
        public float blue;
        /** Its axis, and the cosines of the angles at which it starts to fade and is dark. */
        public final float[] cone = new float[5];

        // Its distance from the viewer, made longer the dimmer it is.
        private float distance;

        public void narrow(float axisX, float axisY, float axisZ, double innerAngle, double outerAngle) {
            cone[0] = axisX;
            cone[1] = axisY;
            cone[2] = axisZ;
            cone[4] = (float) Math.cos(outerAngle);
            cone[3] = Math.max((float) Math.cos(innerAngle), cone[4] + 1e-3f);
        }
    }

    /** Takes the game's own sky, which then is not guessed. */
    public void setSky(float[] zenithAndHorizon) {
        System.arraycopy(zenithAndHorizon, 0, givenSky, 0, givenSky.length);
        skyGiven = true;
    }

    /** Writes the zenith and then the horizon. A guessed sky is blue when clear, and grey under cloud. */
    public void writeSky(float cloudCover, float[] out) {
        if (skyGiven) {
            System.arraycopy(givenSky, 0, out, 0, givenSky.length);
            return;
        }
        float red = Math.max(ambient[0], SKY_PER_SUN * sun[0]);
        float green = Math.max(ambient[1], SKY_PER_SUN * sun[1]);
        float blue = Math.max(ambient[2], SKY_PER_SUN * sun[2]);
        float clear = 1 - cloudCover;
        out[0] = red * (0.95f - 0.5f * clear);
        out[1] = green * (1 - 0.3f * clear);
        out[2] = blue * (1.08f + 0.2f * clear);
        out[3] = red * 0.94f;
        out[4] = green;
        out[5] = blue * 1.08f;
    }

    /** Returns the share of a sun's colour that lights the sky: all from 15 degrees up, and none under the horizon. */
    public static float risen(float toSunY) {
        return Math.max(0, Math.min(1, 4 * toSunY));
    }

    public void clearLamps() {
        count = 0;
    }

    /** Adds one that shines all round, and returns it to be narrowed. A lamp at no place is left out. */
    public Lamp addLamp(float x, float y, float z, float inverseRange, float red, float green, float blue) {
        if (count == lamps.size()) {
            lamps.add(new Lamp());
        }
        Lamp lamp = lamps.get(count);
        count += Float.isFinite(x + y + z) ? 1 : 0;
        lamp.x = x;
        lamp.y = y;
        lamp.z = z;
        lamp.inverseRange = inverseRange;
        lamp.red = red;
        lamp.green = green;
        lamp.blue = blue;
        // With no axis, every direction has a cosine of 0.
        lamp.narrow(0, 0, 0, 0.6 * Math.PI, Math.PI);
        return lamp;
    }

    /** Puts up to some number of lamps first, those that light the viewer's rain most, and returns how many. */
    public int chooseLamps(Viewer viewer, int most) {
        for (int i = 0; i < count; i++) {
            Lamp lamp = lamps.get(i);
            double x = lamp.x - viewer.x();
            double y = lamp.y - viewer.y();
            double z = lamp.z - viewer.z();
            lamp.distance =
                    (float) Math.sqrt((x * x + y * y + z * z) / Math.max(1e-6, lamp.red + lamp.green + lamp.blue));
        }
        // One more is sorted, since the others fade by it.
        for (int place = 0; place <= most; place++) {
            for (int i = place + 1; i < count; i++) {
                if (lamps.get(i).distance < lamps.get(place).distance) {
                    Collections.swap(lamps, i, place);
                }
            }
        }
        return Math.min(most, count);
    }

    public Lamp lamp(int index) {
        return lamps.get(index);
    }

    /** Returns the share of a chosen lamp's light to use. It has faded out by the time that another takes its place. */
    public float fade(int index, int chosen) {
        float leftOut = chosen < count ? lamps.get(chosen).distance : 0;
        return leftOut > 0 ? Math.min(1, 5 * (1 - lamps.get(index).distance / leftOut)) : 1;
    }
}
