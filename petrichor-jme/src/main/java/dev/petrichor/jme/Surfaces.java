package dev.petrichor.jme;

import com.jme3.asset.AssetInfo;
import com.jme3.asset.AssetKey;
import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import dev.petrichor.internal.Require;
import dev.petrichor.jme.internal.scene.SurfaceChoices;
import dev.petrichor.jme.internal.view.Views;
import dev.petrichor.render.internal.SceneOrigin;
import dev.petrichor.surface.SurfaceEffect;
import dev.petrichor.surface.SurfaceSetting;
import dev.petrichor.surface.WetLook;
import dev.petrichor.surface.internal.SurfaceFile;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * How the scene's surfaces take the weather. Nothing here is needed for a good picture: every setting has a default that
 * follows from the material. Get it from {@link WeatherState#surfaces}, and use it on the render thread.
 *
 * <p>A setting comes from the nearest spatial that has it as user data, under {@link SurfaceSetting#key}; then from the
 * material; then from its default.
 */
public final class Surfaces {
    /**
     * The key of a spatial's user data that says, with {@code true}, that its meshes bring settings for each vertex in
     * {@code TexCoord8}: wet response, porosity (negative to follow the roughness), snow response and foliage.
     */
    public static final String PER_VERTEX = SurfaceChoices.PER_VERTEX;

    private final WeatherState weather;
    private final SurfaceChoices choices;
    private final SceneOrigin origin;
    private final float unitsPerMetre;
    private final Views views;

    Surfaces(WeatherState weather, Views views, SurfaceChoices choices, SceneOrigin origin) {
        this.origin = origin;
        this.weather = weather;
        this.views = views;
        this.choices = choices;
        unitsPerMetre = origin.unitsPerMetre();
    }

    /** Sets a setting, from 0 to 1, for a material. This is the way for instances and batches, which are drawn as one. */
    public void set(Material material, SurfaceSetting setting, float value) {
        choices.set(Objects.requireNonNull(material, "material"), setting, checked(setting, value));
    }

    /** Sets a setting, from 0 to 1, for a spatial and all under it. It is user data, and is saved with the spatial. */
    public void set(Spatial spatial, SurfaceSetting setting, float value) {
        spatial.setUserData(setting.key(), checked(setting, value));
    }

    /**
     * Takes settings by name from the {@code surfaces.properties} at an asset path, as the workshop saves it, in place of
     * any loaded before. They hold for what is in the scene now and what comes later. On one spatial or material, user
     * data and {@code set} win over them.
     *
     * @throws IOException if it is missing or wrong; the message gives the line and the cause, and nothing has changed
     */
    public void load(AssetManager assets, String path) throws IOException {
        AssetInfo info = assets.locateAsset(new AssetKey<>(path));
        if (info == null) {
            throw new IOException(path + ": there is no such asset");
        }
        try (InputStream in = info.openStream()) {
            load(in, path);
        }
    }

    /**
     * Loads the same from a stream of up to 16 MiB, which stays open.
     *
     * @param source what messages call the stream
     * @throws IOException if it is wrong; the message gives the line and the cause, and nothing has changed
     */
    public void load(InputStream in, String source) throws IOException {
        choices.setSheet(SurfaceFile.read(in, source));
    }

    /** Gives a material's setting back to its default. */
    public void reset(Material material, SurfaceSetting setting) {
        choices.set(Objects.requireNonNull(material, "material"), setting, null);
    }

    /** Takes a spatial's own setting away. */
    public void reset(Spatial spatial, SurfaceSetting setting) {
        spatial.setUserData(setting.key(), null);
    }

    /** Returns the setting that a geometry is drawn with, from 0 to 1; or nothing for a porosity that follows the roughness. */
    public OptionalDouble get(Geometry geometry, SurfaceSetting setting) {
        float value = choices.get(geometry, setting);
        return value < 0 ? OptionalDouble.empty() : OptionalDouble.of(value);
    }

    private static float checked(SurfaceSetting setting, float value) {
        Require.within("the " + setting.name().toLowerCase(Locale.ROOT).replace('_', ' '), value, 0, 1);
        return value;
    }

    /** Switches one effect on or off. All are on at first. */
    public void setEnabled(SurfaceEffect effect, boolean enabled) {
        choices.setEnabled(Objects.requireNonNull(effect, "effect"), enabled);
    }

    /**
     * Says whether a wet frame starts with the depth of up to 64 large solids, which spares the wet shaders all that those
     * hide. It is on at first, and changes no pixel. Switch it off if the game has such a pass of its own, is short of
     * draws and not of pixels, or has replaced the engine's stock shaders with some that move vertices or discard pixels.
     */
    public void setDepthPass(boolean enabled) {
        choices.setDepthPass(enabled);
    }

    /** Returns whether an effect is on. */
    public boolean isEnabled(SurfaceEffect effect) {
        return choices.isEnabled(effect);
    }

    /** Sets the colour and the smoothness of lying snow. It starts as {@link WetLook#STANDARD}. */
    public void setLook(WetLook look) {
        choices.setLook(Objects.requireNonNull(look, "look"));
    }

    /**
     * Sets the height of a sea or a lake, in world units. Nothing below it gets a film, a streak, a drop or snow, in the
     * picture or in a query. Negative infinity, as at first, is no water.
     */
    public void setWaterLevel(float height) {
        weather.world().setWaterLevel(height / (double) unitsPerMetre);
    }

    /**
     * Makes waves in any puddle at a point, as a foot or a wheel does. Call it once for a step, and in each frame for
     * something that rolls. It allocates nothing, and is passed over beyond 4 m from the viewer or 16 calls in a frame.
     *
     * @param radius in world units, of what touches the water, from 0 to 4 m: about 0.1 m for a foot
     * @param strength from 0 to 1: about 0.5 for a step, and 0.1 for each frame of a wheel
     */
    public void disturb(Vector3f point, float radius, float strength) {
        weather.requireInWorld(point);
        Require.within("the radius", radius, 0, 4.0 * unitsPerMetre);
        Require.within("the strength", strength, 0, 1);
        views.disturb(point, radius, strength);
    }

    /**
     * Says of each material in the scene how much of the weather it shows, and why not more. One that fares differently
     * on different geometry is listed for each.
     *
     * @throws IllegalStateException if the weather is not attached to an application that has started
     */
    public List<MaterialSupport> report() {
        return diagnosis().report();
    }

    /**
     * Says how much of the weather one geometry shows.
     *
     * @throws IllegalStateException if the weather is not attached to an application that has started
     */
    public MaterialSupport supportOf(Geometry geometry) {
        return diagnosis().supportOf(geometry);
    }

    /**
     * Says why a point on a surface is dry, or that it is not. A ray cast gives all three arguments.
     *
     * @param geometry what the point lies on, or null to leave its material out of it
     */
    public WetnessExplanation explain(Vector3f point, Vector3f normal, @Nullable Geometry geometry) {
        weather.requireInWorld(point);
        SceneOrigin.requireNormal(normal.x, normal.y, normal.z);
        if (!views.isAttached() || !weather.isEnabled() || weather.shelterMap().isEmpty()) {
            return new WetnessExplanation(
                    WetnessExplanation.Cause.NOT_RUNNING,
                    "The weather is not attached, is disabled, or is still making its first shelter map.");
        }
        return diagnosis().explain(point, normal, geometry);
    }

    private SurfaceDiagnosis diagnosis() {
        if (!weather.openEarly()) {
            throw new IllegalStateException("the weather is not initialized; attach it first");
        }
        return new SurfaceDiagnosis(weather, views, choices, origin);
    }
}
