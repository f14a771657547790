package dev.petrichor.world;

import dev.petrichor.internal.Sizes;
import dev.petrichor.shelter.RainShadow;
import dev.petrichor.shelter.internal.ShelterAtlas;
import dev.petrichor.surface.RegionalWater;
import dev.petrichor.surface.internal.SurfaceAccess;
import dev.petrichor.surface.internal.WaterPages;
import dev.petrichor.surface.internal.WaterTilePages;
import dev.petrichor.weather.WeatherReading;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;

/**
 * A world's weather as one texture and one array of uniforms, for an engine that has no adapter. The engine keeps an
 * RGBA8 texture of {@link #WIDTH} by {@link #HEIGHT}, with linear filtering and no mipmaps, and puts {@link #glsl} in its
 * shaders. What the texels and uniforms hold is private to that source. Use it from the thread that owns the world.
 */
public final class WeatherAtlas {
    /** The texture's width, in texels. */
    public static final int WIDTH = Sizes.notInlined(ShelterAtlas.WIDTH);

    /** The texture's height, in texels. */
    public static final int HEIGHT = Sizes.notInlined(ShelterAtlas.HEIGHT);

    /** The engine's copy of the atlas. */
    @FunctionalInterface
    public interface Texture {
        /**
         * Replaces a rectangle of texels, as {@code glTexSubImage2D} does.
         *
         * @param left the first column, from 0
         * @param bottom the first row, from 0, as OpenGL counts them
         * @param width the number of columns
         * @param height the number of rows
         * @param rgba four bytes for each texel, row by row; direct, and valid only until the call returns
         */
        void replace(int left, int bottom, int width, int height, ByteBuffer rgba);
    }

    private static final List<String> SOURCES = List.of(
            "Ramp",
            "Noise",
            "Pattern",
            "Shelter",
            "Cover",
            "RegionalWater",
            "WetLook",
            "Absorption",
            "Puddles",
            "Raindrop",
            "AnyEngine");
    // It is told of no far plane, so it serves any that a game is likely to have.
    private static final float REACH_METRES = 10_000;
    private static final int REPLAYS_PER_UPDATE = 16;
    private static final float DROP_CUBE_METRES = 16;
    // In sides of that cube. Raindrop.glsl repeats after it.
    private static final double FALL_PERIOD = 16;

    // The vectors that follow the shelter's, as AnyEngine.glsl reads them.
    private static final int VIEWER = ShelterAtlas.UNIFORM_FLOATS / 4;
    private static final int WATER_GRID = VIEWER + 1;
    private static final int WATER_HEIGHTS = VIEWER + 2;
    private static final int FALL = VIEWER + 3;
    private static final int FALLEN = VIEWER + 4;

    private final WeatherWorld world;
    private final Executor background;
    private final ShelterAtlas.Texture texture;
    private final WaterPages water = new WaterPages();
    private final WaterTilePages waterTiles;
    private final WeatherReading weather = new WeatherReading();
    private final float[] uniforms = new float[4 * (FALLEN + 1)];
    private final double[] fallen = new double[3];
    private ShelterAtlas shelter;
    private double scale;

    private boolean started;
    private double time;

    /**
     * Makes an atlas of a world. After the loss of a graphics context, make another.
     *
     * @param world the weather and its shelter
     * @param texture takes the texels, only during {@link #update}
     * @param background draws the shelter again when the viewer has moved or the wind has turned; {@code Runnable::run}
     *     does that within {@link #update}, so that no picture lags
     */
    public WeatherAtlas(WeatherWorld world, Texture texture, Executor background) {
        this.world = Objects.requireNonNull(world, "world");
        this.background = Objects.requireNonNull(background, "background");
        this.texture = Objects.requireNonNull(texture, "texture")::replace;
        waterTiles = new WaterTilePages(texture::replace);
        scale = world.shelter().unitsPerMetre;
        shelter = ShelterAtlas.of((float) scale, background);
    }

    /**
     * Returns the source to put after the {@code #version} line, and any precision statements, of a vertex or fragment
     * shader in GLSL 150 or 300 ES, or later. It declares the following, where points are in metres, normals are unit
     * vectors and colours are linear. All other names in it that start with "petrichor", in any case, are private.
     *
     * <pre>{@code
     * uniform sampler2D petrichor_atlas;
     * uniform vec4 petrichor_uniforms[];
     * // Rain or snow in the air, 0 to 1.
     * float petrichor_precipitationAt(vec3 point);
     * // Within 7 m of the viewer: 0 in the open, 1 under an overhang, 2 indoors and 3 in a solid.
     * int petrichor_coverAt(vec3 point);
     * // Film, absorbed water, puddle level and snow cover, each 0 to 1.
     * vec4 petrichor_waterAt(vec3 point, vec3 normal);
     * // Darkens and smooths a surface before it is lit. A pixel covers that many metres of it.
     * void petrichor_wet(vec3 point, vec3 normal, float pixel, inout vec3 color, inout float roughness);
     * // Where the drop of a number from 0 up is, in a cube of 16 m around the viewer.
     * vec3 petrichor_dropAt(int number, float secondsAgo);
     * }</pre>
     *
     * @return the source, with nothing left to include
     */
    public static String glsl() {
        StringBuilder source = new StringBuilder();
        for (String name : SOURCES) {
            String path = "/dev/petrichor/glsl/" + name + ".glsl";
            try (InputStream in = WeatherAtlas.class.getResourceAsStream(path)) {
                byte[] bytes = Objects.requireNonNull(in, path + " is missing").readAllBytes();
                source.append(new String(bytes, StandardCharsets.UTF_8)).append('\n');
            } catch (IOException e) {
                throw new UncheckedIOException("cannot read " + path, e);
            }
        }
        return source.toString();
    }

    /**
     * Brings the texture up to date, and moves the world's viewer. Call it in each frame, after {@link
     * WeatherWorld#advance}. The first call waits for the shelter to be drawn, as does the first after its units
     * have changed; the others allocate nothing unless it has to be drawn again.
     *
     * @param x the viewer's x, in metres
     * @param y the viewer's height, in metres
     * @param z the viewer's z, in metres
     * @return the value for the {@code vec4} array {@code petrichor_uniforms}, in an array that the next call overwrites
     */
    public float[] update(double x, double y, double z) {
        world.setViewer(x, y, z);
        followScale();
        followShelter(world.rainShadowAt(x, z), x * scale, y * scale, z * scale);
        put(VIEWER, x, y, z, scale);
        followWater();
        letFall(world.sample(x, y, z, weather));
        started = true;
        return uniforms;
    }

    /** The world's units come with its shelter, which may be set after this is made. */
    private void followScale() {
        if (scale != world.shelter().unitsPerMetre) {
            scale = world.shelter().unitsPerMetre;
            shelter = ShelterAtlas.of((float) scale, background);

            started = false;
        }
    }

    private void followShelter(RainShadow shadow, double x, double y, double z) {
        shelter.aim(shadow, world.shelter().moving, x, y, z, REACH_METRES * scale);
        if (started) {
            shelter.update(texture, true);
        } else {
            shelter.catchUp(texture, true);
        }
        shelter.writeUniforms(0, 0, uniforms);
    }

    private void followWater() {
        RegionalWater grid = world.water();
        SurfaceAccess.get().setView(grid, Double.POSITIVE_INFINITY, 0, REPLAYS_PER_UPDATE);
        if (water.draw(grid) || !started) {
            texture.replace(WaterPages.LEFT, WaterPages.BOTTOM, WaterPages.WIDTH, WaterPages.HEIGHT, water.texels());
        }
        put(WATER_GRID, grid.originX(), grid.originZ(), 1 / grid.spacing(), waterTiles.send(grid));
        // GLSL need not know infinity.
        double waterLevel = Math.max(-1e30, Math.min(1e30, world.waterLevel()));
        put(WATER_HEIGHTS, water.phaseX(), water.phaseZ(), SurfaceAccess.get().snowLine(grid), waterLevel);
    }

    /** Distances are summed, not taken from the clock, so that a change of wind moves no drop. */
    private void letFall(WeatherReading now) {
        double sides = (world.clock().time() - time) / DROP_CUBE_METRES;
        time = world.clock().time();
        fallen[0] = (fallen[0] + now.fallVelocityX() * sides) % FALL_PERIOD;
        fallen[1] = (fallen[1] + now.fallVelocityY() * sides) % FALL_PERIOD;
        fallen[2] = (fallen[2] + now.fallVelocityZ() * sides) % FALL_PERIOD;
        put(FALL, now.fallVelocityX(), now.fallVelocityY(), now.fallVelocityZ(), now.intensity());
        put(FALLEN, fallen[0], fallen[1], fallen[2], DROP_CUBE_METRES);
    }

    private void put(int vector, double x, double y, double z, double w) {
        uniforms[4 * vector] = (float) x;
        uniforms[4 * vector + 1] = (float) y;
        uniforms[4 * vector + 2] = (float) z;
        uniforms[4 * vector + 3] = (float) w;
    }
}
