package dev.petrichor.render.internal.precipitation;

import dev.petrichor.art.ArtControl;
import dev.petrichor.internal.Curves;
import dev.petrichor.render.device.DrawMode;
import dev.petrichor.render.device.GpuMesh;
import dev.petrichor.render.device.GpuTexture;
import dev.petrichor.render.internal.frame.Frame;
import dev.petrichor.render.internal.frame.Pass;
import dev.petrichor.render.internal.frame.Quads;
import dev.petrichor.render.internal.glsl.InGlsl;
import dev.petrichor.render.internal.glsl.Uniform;
import dev.petrichor.render.internal.glsl.UniformBlock;
import dev.petrichor.render.internal.precipitation.Contacts.Contact;
import dev.petrichor.render.internal.snow.Tracks;
import dev.petrichor.shelter.RainDirection;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.surface.WaterReading;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.world.WeatherWorld;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Spray behind wheels and splashes under feet, in one draw. The CPU notes where and when each burst of water was thrown,
 * and the shader works out its mist and droplets from its age. The numbers are tuned by eye.
 */
public final class Spray {
    /** The quads of one burst. */
    @InGlsl
    static final int BURST_QUADS = 12;

    @InGlsl
    static final float MIST_SECONDS = 1.5f;

    @InGlsl
    static final float STEP_SECONDS = 0.55f;

    private static final int MOST_BURSTS = 512;
    private static final int TEXELS_PER_BURST = 3;
    private static final double REACH_METRES = 250;
    private static final double BURSTS_PER_SECOND = 14;
    private static final double MOST_OWED_SECONDS = 0.25;
    // A contact may be given a little under the ground.
    private static final double LIFT_METRES = 0.15;
    // In m/s. Below this a wheel only makes waves.
    private static final double SLOWEST_WHEEL = 1.5;
    // The share of the wind that blows in the lowest metre.
    private static final double GROUND_WIND = 0.6;

    static final class Uniforms extends UniformBlock {
        /** In m/s. */
        final Uniform wind = vec3();

        final Uniform bursts = scalar();

        Uniforms() {
            super("Spraying");
        }
    }

    /** Its place is in metres in the world. */
    private static final class Burst {
        double x;
        double y;
        double z;
        float velocityX;
        float velocityY;
        float velocityZ;
        float radius;
        float amount;
        /** The seconds of a wheel's path that it stands for, or 0 for a step. */
        float span;

        float age;
        int seed;
    }

    public final Pass pass;

    private final Frame frame;
    private final Tracks tracks;
    private final float density;
    private final Uniforms uniforms = new Uniforms();
    private final Contacts contacts = new Contacts();
    private final WaterReading water = new WaterReading();
    private final Burst[] bursts = new Burst[MOST_BURSTS];
    private final ByteBuffer texels = Quads.floatTexels(TEXELS_PER_BURST * MOST_BURSTS);
    private final GpuTexture texture;
    private int count;
    private int thrown;
    private double seconds;

    /** It is lit by the rainfall's lamps. Its contacts leave tracks too. The density scales the number of bursts. */
    public Spray(Frame frame, Rainfall rainfall, Tracks tracks, float density) {
        this.tracks = tracks;
        this.frame = frame;
        this.density = density;
        Arrays.setAll(bursts, i -> new Burst());
        texture = frame.device.createTexture(
                TEXELS_PER_BURST, MOST_BURSTS, GpuTexture.Format.RGBA32F, GpuTexture.Sampling.NEAREST, texels);
        GpuMesh quads = Quads.numbered(frame.device, MOST_BURSTS * BURST_QUADS, -1);
        pass = frame.share(new Pass(
                        frame.device,
                        "precipitation/Spray.vert",
                        "precipitation/Spray.frag",
                        "",
                        quads,
                        DrawMode.BLEND))
                .uses(frame.drawCamera, rainfall.uniforms, uniforms)
                .reads("g_Bursts", texture);
    }

    /** Takes a foot or a wheel, in world units in the scene. The strength runs from 0 to 1. */
    public void touch(float x, float y, float z, float radius, float strength) {
        double metresX = frame.origin.metresX(x);
        double metresZ = frame.origin.metresZ(z);
        if (frame.origin.isInWorld(x, y, z) && distance(metresX, metresZ) < REACH_METRES) {
            contacts.add(metresX, y / (double) frame.unitsPerMetre, metresZ, radius / frame.unitsPerMetre, strength);
        }
    }

    private double distance(double metresX, double metresZ) {
        return Math.hypot(metresX - frame.viewer.metresX(), metresZ - frame.viewer.metresZ());
    }

    /** Lets seconds of the game pass. Spray goes by those and not by the weather's clock, as the wheels do. */
    public void pass(double passed) {
        seconds += passed;
    }

    /** Throws this frame's water, once the frame has followed the viewer. The weather is the viewer's. */
    public void update(WeatherWorld world, WeatherReading weather, ShelterMap shelter) {
        age();
        int touching = contacts.endFrame(seconds);
        seconds = 0;
        for (int i = 0; i < touching; i++) {
            Contact contact = contacts.get(i);
            contact.pressInto(tracks);
            if (!contact.continues) {
                // The first calls along a wheel's path come here too, and are too weak to show.
                double stamp = Curves.smooth(Curves.ramp(0.1, 0.7, contact.strength));
                add(contact, stamp * liquidAt(contact, world, weather, shelter), 0);
            } else if (contact.speed() < SLOWEST_WHEEL) {
                contact.wait = 0;
            } else if (contact.wait <= 0) {
                double amount = Math.sqrt(10 * contact.strength) * liquidAt(contact, world, weather, shelter);
                double span = spanAt(contact);
                // A slow frame owes several.
                for (contact.wait = Math.max(contact.wait, -MOST_OWED_SECONDS);
                        contact.wait <= 0;
                        contact.wait += span) {
                    add(contact, amount, span);
                }
            }
        }
        uniforms.wind.set(GROUND_WIND * weather.windX(), 0, GROUND_WIND * weather.windZ());
        uniforms.bursts.set(count);
        if (count > 0) {
            upload();
        }
    }

    /** Keeps the order, so that blending does not flicker. */
    private void age() {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            Burst burst = bursts[i];
            burst.age += (float) seconds;
            if (burst.age < (burst.span > 0 ? MIST_SECONDS : STEP_SECONDS)) {
                bursts[i] = bursts[kept];
                bursts[kept++] = burst;
            }
        }
        count = kept;
    }

    /** Far wheels, and all of them in dense traffic, throw fewer and larger bursts. */
    private double spanAt(Contact contact) {
        double full = count / (double) MOST_BURSTS;
        double sparing = 1 + distance(contact.x, contact.z) / 60 + 5 * full * full * full;
        return Math.min(0.5, sparing / (BURSTS_PER_SECOND * Math.sqrt(density)));
    }

    /** Returns the water that there is to throw, from 0 to 1. Moving shelters are left out: a car covers its own wheels. */
    private double liquidAt(Contact at, WeatherWorld world, WeatherReading weather, ShelterMap shelter) {
        world.water().sample(at.x, at.y, at.z, water);
        double liquid = 0.45 * Curves.ramp(0.2, 1, water.film()) + 0.55 * water.puddle();
        // Snow that falls or lies with no rain means frost, and even in a thaw it covers the water.
        double frost = Curves.ramp(0, 0.02, water.snow() + weather.snow()) * (1 - Curves.ramp(0, 0.1, weather.rain()));
        liquid *= (1 - frost) * (1 - water.ice()) * (1 - Curves.ramp(0.2, 0.6, water.snow()));
        if (liquid == 0 || at.y + LIFT_METRES < world.waterLevel()) {
            return 0;
        }
        double units = frame.unitsPerMetre;
        return liquid
                * shelter.exposureAt(
                        RainDirection.DOWN, at.x * units, (at.y + LIFT_METRES) * units, at.z * units, 0, 0, 0);
    }

    private void add(Contact contact, double share, double span) {
        double amount = share * frame.art.get(ArtControl.SPRAY);
        if (amount > 0.01 && count < MOST_BURSTS) {
            Burst burst = bursts[count++];
            // A wheel's burst was due a little before this frame, and is put there to keep the trail even.
            double late = span > 0 ? -contact.wait : 0;
            burst.x = contact.x - late * contact.velocityX;
            burst.y = contact.y - late * contact.velocityY;
            burst.z = contact.z - late * contact.velocityZ;
            burst.velocityX = span > 0 ? (float) contact.velocityX : 0;
            burst.velocityY = span > 0 ? (float) contact.velocityY : 0;
            burst.velocityZ = span > 0 ? (float) contact.velocityZ : 0;
            burst.radius = contact.radius;
            burst.amount = (float) amount;
            burst.span = (float) span;
            burst.age = (float) late;
            burst.seed = thrown++ & 0xffff;
        }
    }

    private void upload() {
        double units = frame.unitsPerMetre;
        texels.clear();
        for (int i = 0; i < count; i++) {
            Burst burst = bursts[i];
            Quads.put(
                    texels,
                    burst.x * units - frame.drawOrigin.worldX(),
                    burst.y * units,
                    burst.z * units - frame.drawOrigin.worldZ(),
                    burst.age);
            Quads.put(texels, burst.velocityX, burst.velocityY, burst.velocityZ, burst.span);
            Quads.put(texels, burst.amount, burst.radius, burst.seed, 0);
        }
        texture.upload(0, 0, TEXELS_PER_BURST, count, texels.clear());
    }

    public boolean isFlying() {
        return count > 0;
    }

    /** Forgets all that is in the air, and all paths. */
    public void clear() {
        contacts.clear();
        count = 0;
        seconds = 0;
        uniforms.bursts.set(0);
    }
}
