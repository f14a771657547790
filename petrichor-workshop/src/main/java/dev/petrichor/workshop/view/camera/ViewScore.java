package dev.petrichor.workshop.view.camera;

import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import dev.petrichor.mesh.Bounds;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.world.WeatherWorld;

/** What can be seen all round from one place, and how good a picture of weather each heading would make. */
final class ViewScore {
    static final int HEADINGS = 36;

    /** Headings on each side of the middle one that are in the picture. */
    private static final int HALF_VIEW = 3;
    /** The slopes of the rays that look for ground, and of those that look for sky. */
    private static final float[] DOWNWARD = {-0.1f, -0.16f, -0.24f, -0.35f};

    private static final float[] UPWARD = {0.15f, 0.3f, 0.45f};
    /** Beyond this distance a view gains nothing more. */
    private static final float DEEP = 30;

    /** A deep yard may lie dry in the lee of its wall. This is for the default seed, so that no option moves the view. */
    private static final Vector3f TO_RAIN = whereRainComesFrom();

    private final TriangleBvh level;
    private final Vector3f eye;

    /** From 0 at the bottom of the level to 1 at its top. People walk low down; what is high up is mostly roof. */
    private final float altitude;
    /** The share of the skyline that is built on: high in a street or a yard, low on a roof. */
    private float enclosure;

    private final float[] depth = new float[HEADINGS];
    /** The depth that is free both at eye height and just above, so that a slot under a slab is no view. */
    private final float[] vista = new float[HEADINGS];

    private final float[] cramped = new float[HEADINGS];
    private final float[] openGround = new float[HEADINGS];
    private final float[] coveredGround = new float[HEADINGS];
    /** Rays that meet wet ground which mirrors the sky. */
    private final float[] shine = new float[HEADINGS];

    /** Rays that meet small triangles, which is where the maker took trouble. */
    private final float[] detail = new float[HEADINGS];

    /** Rays that meet upright faces, which mean buildings. */
    private final float[] walls = new float[HEADINGS];

    private final float[] sky = new float[HEADINGS];
    /** Rays that show the level's edge, or the back of a face. */
    private final float[] flaws = new float[HEADINGS];

    ViewScore(TriangleBvh level, Vector3f eye) {
        this.level = level;
        this.eye = eye;
        Bounds box = level.bounds();
        altitude = Math.min(1, (eye.y - box.minY()) / (box.maxY() - box.minY() + Walker.EYE_HEIGHT));

        for (int heading = 0; heading < HEADINGS; heading++) {
            float ahead = look(heading, direction(heading, 0));
            depth[heading] = ahead == TriangleBvh.MISS ? 0.25f : Math.min(ahead, DEEP) / DEEP;
            Vector3f skyline = direction(heading, UPWARD[0]);
            float above = level.cast(eye.x, eye.y, eye.z, skyline.x, skyline.y, skyline.z);
            enclosure += above == TriangleBvh.MISS ? 0 : 1f / HEADINGS;
            vista[heading] = Math.min(depth[heading], above / DEEP);
            for (float slope : UPWARD) {
                sky[heading] += look(heading, direction(heading, slope)) == TriangleBvh.MISS ? 1f / UPWARD.length : 0;
            }
            for (float slope : DOWNWARD) {
                lookDown(heading, direction(heading, slope));
            }
        }
    }

    static Vector3f direction(int heading, float slope) {
        float angle = FastMath.TWO_PI * heading / HEADINGS;
        return new Vector3f(FastMath.sin(angle), slope, FastMath.cos(angle)).normalizeLocal();
    }

    private float look(int heading, Vector3f ray) {
        float distance = level.cast(eye.x, eye.y, eye.z, ray.x, ray.y, ray.z);
        if (distance != TriangleBvh.MISS) {
            flaws[heading] += level.normal().dot(ray) > 0 ? 0.12f : 0;
            walls[heading] += Math.abs(level.normal().y) < 0.05f ? 1f / 4 : 0;
            detail[heading] += level.hitSize() < Math.min(2, 0.12f * distance) ? 1f / 8 : 0;
            cramped[heading] += Math.max(0, 1 - distance / 8) / 6;
        }
        return distance;
    }

    private void lookDown(int heading, Vector3f ray) {
        float distance = look(heading, ray);
        if (distance == TriangleBvh.MISS) {
            flaws[heading] += 1f / DOWNWARD.length;
        } else if (Math.abs(level.normal().y) > 0.93f) {
            Vector3f spot = ray.mult(distance - 0.1f).addLocal(eye);
            boolean open = isOpen(level, spot, Vector3f.UNIT_Y);
            if (open == isOpen(level, spot, TO_RAIN)) {
                (open ? openGround : coveredGround)[heading] += 1f / DOWNWARD.length;
                // A film smears what it mirrors upward, by about this much.
                Vector3f mirrored = new Vector3f(ray.x, 0.2f - ray.y, ray.z).normalizeLocal();
                shine[heading] += open && isOpen(level, spot, mirrored) ? 1f / DOWNWARD.length : 0;
            }
        }
    }

    /** Returns whether rain falls past this eye, as it must for a picture to have drops close up. */
    static boolean isInRain(TriangleBvh level, Vector3f eye) {
        return isOpen(level, eye, TO_RAIN);
    }

    private static boolean isOpen(TriangleBvh level, Vector3f from, Vector3f toward) {
        return level.cast(from.x, from.y, from.z, toward.x, toward.y, toward.z) == TriangleBvh.MISS;
    }

    private static Vector3f whereRainComesFrom() {
        WeatherWorld world = new WeatherWorld(0);
        world.director().settle(Preset.DOWNPOUR);
        WeatherReading rain = world.sample(0, 0, new WeatherReading());
        return new Vector3f(rain.fallVelocityX(), rain.fallVelocityY(), rain.fallVelocityZ())
                .normalizeLocal()
                .negateLocal();
    }

    /** From 0 to about 1. The weights are tuned by eye, on real levels. */
    float score(int heading) {
        float open = inView(openGround, heading);
        float covered = inView(coveredGround, heading);
        float skyShare = inView(sky, heading);
        float ground = Math.min(1, open / 0.5f) * (0.45f + 0.55f * Math.min(1, covered / 0.15f));
        float framing = Math.min(1, 0.6f + skyShare / 0.3f) * Math.min(1, 0.25f + (1 - skyShare) / 0.7f);
        float deep = 0.5f * inView(depth, heading) + 0.5f * vista[heading];
        float clean = Math.max(0, 1 - 2 * inView(flaws, heading)) * Math.max(0, 1 - 2.5f * inView(cramped, heading));
        float interest = (0.15f + 0.85f * enclosure * enclosure * enclosure)
                * Math.min(1, 0.4f + inView(detail, heading) / 0.3f);
        float built = Math.min(1, 0.3f + inView(walls, heading) / 0.5f);
        return ground
                * Math.min(1, 0.25f + inView(shine, heading) / 0.2f)
                * framing
                * deep
                * (float) Math.sqrt(deep)
                * clean
                * interest
                * built
                * (1 - altitude)
                * (1 - altitude);
    }

    private static float inView(float[] values, int heading) {
        float sum = 0;
        for (int side = -HALF_VIEW; side <= HALF_VIEW; side++) {
            sum += values[Math.floorMod(heading + side, HEADINGS)];
        }
        return sum / (2 * HALF_VIEW + 1);
    }
}
