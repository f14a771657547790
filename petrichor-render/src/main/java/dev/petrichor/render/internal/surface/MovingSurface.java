package dev.petrichor.render.internal.surface;

import dev.petrichor.render.internal.SceneOrigin;
import dev.petrichor.render.internal.water.FilmClock;
import dev.petrichor.render.internal.water.WaterUniforms;
import dev.petrichor.shelter.MovingShelter;
import dev.petrichor.shelter.RainDirection;
import dev.petrichor.shelter.RainShadow;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the weather remembers of one drawn thing: where it stood before it moved, and how wet it has become since. */
public final class MovingSurface {
    /** For what is not followed. */
    public static final MovingSurface STANDING = new MovingSurface();

    // Larger things, such as a ship, are wet in parts, and ask the shelter map for each pixel.
    private static final float LARGEST_CARRIED_METRES = 6;
    // Of the world matrix's entries, and in metres. Less is the jitter of a physics engine at rest.
    private static final double STILL = 1e-4;
    // Something larger may have an inside, which its own moving shelter keeps dry.
    private static final float ROOMY_METRES = 1.5f;
    // After this many frames at rest it starts to take the exposure of the place where it stands.
    private static final int RESTING_FRAMES = 60;
    private static final float HAND_BACK_PER_FRAME = 1 / 120f;

    /** A wet frame, as surfaces see it. The list of moving shelters is live. */
    public static final class Weather {
        private final SceneOrigin origin;
        private final FilmClock clock;
        private final List<MovingShelter> moving;
        private @Nullable RainShadow shadow;
        private long frame;
        private double seconds;

        public Weather(SceneOrigin origin, FilmClock clock, List<MovingShelter> moving) {
            this.origin = origin;
            this.clock = clock;
            this.moving = moving;
        }

        /** Lets seconds of the game pass. */
        public void advance(double passed) {
            seconds += passed;
        }

        /** Starts a frame, under the rain's shadow or with null while nothing is wet. */
        public void begin(@Nullable RainShadow wetUnder) {
            shadow = wetUnder;
            frame++;
        }

        public boolean isWet() {
            return shadow != null;
        }
    }

    // Three rows of four: from the mesh to pattern coordinates, and the world matrix as it last moved.
    private final float[] rest = new float[12];
    private final float[] last = new float[12];
    private double lastX;
    private double lastY;
    private double lastZ;

    private final SnowHold snow = new SnowHold();
    private boolean hasMoved;
    // The exposure that it carries, and how far that takes the place of the map's.
    private float exposure;
    private float weight;
    // Whether moving shelters are left out of what it carries, and asked for each pixel.
    private boolean roomy;
    private float turnCosine = 1;
    private float turnSine;
    private long frame = -1;
    private long movedIn;
    private double soaked;
    private double dried;

    /** Without memory it carries no wetness. */
    public void write(DrawUniforms out, boolean memory) {
        out.carriedExposure.set(exposure);
        out.carriedWeight.set(memory ? weight : 0);
        out.roomy.set(roomy && memory && weight > 0);
        out.snowKept.set(snow.share());
        out.hasMoved.set(hasMoved);
        out.pools.set(1 - weight);
        out.turn.set(turnCosine, turnSine);
        for (int i = 0; hasMoved && i < rest.length; i++) {
            out.rest.setEntry(i / 4, i % 4, rest[i]);
        }
    }

    /** Brings it up to date, once a frame. Off screen it stands still, and then catches up all at once. */
    public void follow(DrawnObject object, Weather weather) {
        SceneOrigin origin = weather.origin;
        RainShadow shadow = weather.shadow;
        // A place out of the world would spoil its patterns for good.
        if (frame == weather.frame || shadow == null || !isInWorld(object, origin)) {
            return;
        }
        boolean first = frame < 0;
        boolean moved = (note(object, origin) && !first) || object.isAnimated();
        if (first) {
            standAt(object, origin);
        }
        movedIn = moved ? weather.frame : movedIn;
        roomy = !object.isAnimated() && size(object) > ROOMY_METRES * origin.unitsPerMetre();
        if (hasMoved || moved) {
            carry(object, weather, exposureOf(object, weather, shadow));
            turn(object);
        }
        snow.follow(object, origin, shadow.map(), weather.seconds, weather.clock.soaked());
        frame = weather.frame;
    }

    private static boolean isInWorld(DrawnObject object, SceneOrigin origin) {
        float sum = 0;
        for (int i = 0; i < 9; i++) {
            sum += object.world(i / 3, i % 3);
        }
        return Float.isFinite(sum * sum * sum)
                && origin.isInWorld(object.world(0, 3), object.world(1, 3), object.world(2, 3));
    }

    /** Returns whether it has moved in the world. A shift of the scene's origin is no move. */
    private boolean note(DrawnObject object, SceneOrigin origin) {
        double x = origin.metresX(object.world(0, 3));
        double y = object.world(1, 3) / origin.unitsPerMetre();
        double z = origin.metresZ(object.world(2, 3));
        float farthest = Math.max(
                Math.max(Math.abs(object.world(0, 3)), Math.abs(object.world(2, 3))),
                Math.max(Math.abs(last[3]), Math.abs(last[11])));
        double slack = STILL + 2 * Math.ulp(farthest) / origin.unitsPerMetre();
        double scale = Math.abs(object.world(0, 0)) + Math.abs(object.world(1, 0)) + Math.abs(object.world(2, 0));
        double turned = change(object, 0, 0)
                + change(object, 2, 0)
                + change(object, 0, 1)
                + change(object, 2, 1)
                + change(object, 1, 2);
        boolean moved =
                Math.abs(x - lastX) + Math.abs(y - lastY) + Math.abs(z - lastZ) > slack || turned > STILL * scale;
        if (moved) {
            for (int i = 0; i < last.length; i++) {
                last[i] = object.world(i / 4, i % 4);
            }
            lastX = x;
            lastY = y;
            lastZ = z;
        }
        return moved;
    }

    private float change(DrawnObject object, int row, int column) {
        return Math.abs(object.world(row, column) - last[4 * row + column]);
    }

    private void standAt(DrawnObject object, SceneOrigin origin) {
        for (int i = 0; i < rest.length; i++) {
            rest[i] = object.world(i / 4, i % 4) / origin.unitsPerMetre();
        }
        rest[3] = (float) Math.IEEEremainder(origin.metresX(object.world(0, 3)), WaterUniforms.PERIOD);
        rest[11] = (float) Math.IEEEremainder(origin.metresZ(object.world(2, 3)), WaterUniforms.PERIOD);
    }

    private void carry(DrawnObject object, Weather weather, float target) {
        double most = exposure + (weather.clock.soaked() - soaked);
        double least = exposure - (weather.clock.dried() - dried);
        exposure = hasMoved ? (float) Math.max(least, Math.min(most, target)) : target;
        hasMoved = true;
        soaked = weather.clock.soaked();
        dried = weather.clock.dried();
        // A moving shelter is wet outside and dry inside, however small it is.
        if (size(object) > LARGEST_CARRIED_METRES * weather.origin.unitsPerMetre() || object.isShelter()) {
            weight = 0;
        } else if (weather.frame - movedIn > RESTING_FRAMES && exposure == target) {
            weight = Math.max(0, weight - HAND_BACK_PER_FRAME * (weather.frame - frame));
        } else {
            weight = 1;
        }
    }

    /** The turn about Y that best takes its level axes from how they are to how they were. */
    private void turn(DrawnObject object) {
        float cosine = 0;
        float sine = 0;
        for (int i = 0; i < 3; i++) {
            cosine += rest[i] * object.world(0, i) + rest[8 + i] * object.world(2, i);
            sine += rest[8 + i] * object.world(0, i) - rest[i] * object.world(2, i);
        }
        float length = (float) Math.sqrt(cosine * cosine + sine * sine);
        turnCosine = length > 0 ? cosine / length : 1;
        turnSine = length > 0 ? sine / length : 0;
    }

    /** Asks just over its top, since it may shelter its own middle. A skinned mesh never does, and its bounds are loose. */
    private float exposureOf(DrawnObject object, Weather weather, RainShadow shadow) {
        double over = object.halfSize(1) + 0.02 * shadow.map().settings().unitsPerMetre();
        double x = weather.origin.x() + object.middle(0);
        double y = object.middle(1) + (object.isSkinned() ? 0 : over);
        double z = weather.origin.z() + object.middle(2);
        float most = 0;
        for (int i = 0; i < 2 && most < 1; i++) {
            RainDirection rain = i == 0 ? shadow.direction() : RainDirection.DOWN;
            float through = shadow.map().exposureAt(rain, x, y, z, 0, 0, 0);
            for (int other = 0; !roomy && other < weather.moving.size(); other++) {
                through *= weather.moving.get(other).exposureAt(rain, x, y, z, 0, 0, 0);
            }
            most = Math.max(most, through);
        }
        return most;
    }

    private static float size(DrawnObject object) {
        return 2 * Math.max(object.halfSize(0), Math.max(object.halfSize(1), object.halfSize(2)));
    }
}
