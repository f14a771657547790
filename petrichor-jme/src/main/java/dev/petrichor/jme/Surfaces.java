package dev.petrichor.jme;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import dev.petrichor.internal.Require;
import dev.petrichor.jme.MaterialSupport.Extent;
import dev.petrichor.jme.WetnessExplanation.Cause;
import dev.petrichor.jme.internal.material.ShaderKind;
import dev.petrichor.jme.internal.material.TextureUnits;
import dev.petrichor.jme.internal.material.Verdict;
import dev.petrichor.jme.internal.scene.EngineFields;
import dev.petrichor.jme.internal.scene.SplatLayers;
import dev.petrichor.jme.internal.scene.SurfaceChoices;
import dev.petrichor.jme.internal.view.Views;
import dev.petrichor.render.internal.SceneOrigin;
import dev.petrichor.render.internal.surface.SplatUniforms;
import dev.petrichor.surface.SurfaceEffect;
import dev.petrichor.surface.SurfaceSetting;
import dev.petrichor.surface.WaterReading;
import dev.petrichor.surface.WetLook;
import dev.petrichor.surface.internal.SurfaceFile;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.Set;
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

    /**
     * Sets a setting, from 0 to 1, for one layer of one of the engine's terrain materials. It wins over the whole
     * terrain's. Layer 0 is {@code DiffuseMap}, {@code AlbedoMap_0} or {@code Tex1}, and the last is 11.
     *
     * @throws IllegalArgumentException if the material has no layers
     */
    public void set(Material terrain, int layer, SurfaceSetting setting, float value) {
        choices.layers.set(terrain, checkedLayer(terrain, layer), setting, checked(setting, value));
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
        try (InputStream in = Assets.open(assets, path)) {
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
        choices.sheet = SurfaceFile.read(in, source);
    }

    /** Gives a material's setting back to its default. */
    public void reset(Material material, SurfaceSetting setting) {
        choices.set(Objects.requireNonNull(material, "material"), setting, null);
    }

    /** Gives a layer's setting back to the whole terrain's, or to its default. */
    public void reset(Material terrain, int layer, SurfaceSetting setting) {
        choices.layers.set(terrain, checkedLayer(terrain, layer), setting, null);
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

    private static int checkedLayer(Material terrain, int layer) {
        if (!SplatLayers.hasLayers(terrain)) {
            throw new IllegalArgumentException(terrain.getMaterialDef().getAssetName()
                    + " has no layers; leave the layer out to set the whole material");
        }
        Require.within("the layer", layer, 0, SplatUniforms.LAYERS - 1);
        return layer;
    }

    private static float checked(SurfaceSetting setting, float value) {
        Require.within("the " + setting.name().toLowerCase(Locale.ROOT).replace('_', ' '), value, 0, 1);
        return value;
    }

    /** Switches one effect on or off. All are on at first. */
    public void setEnabled(SurfaceEffect effect, boolean enabled) {
        Objects.requireNonNull(effect, "effect");
        if (enabled) {
            choices.effects.add(effect);
        } else {
            choices.effects.remove(effect);
        }
    }

    /**
     * Says whether a wet frame starts with the depth of up to 64 large solids, which spares the wet shaders all that those
     * hide. It is on at first, and changes no pixel. Switch it off if the game has such a pass of its own, is short of
     * draws and not of pixels, or has replaced the engine's stock shaders with some that move vertices or discard pixels.
     */
    public void setDepthPass(boolean enabled) {
        choices.depthPass = enabled;
    }

    /** Returns whether an effect is on. */
    public boolean isEnabled(SurfaceEffect effect) {
        return choices.effects.contains(effect);
    }

    /** Sets the colour and the smoothness of lying snow. It starts as {@link WetLook#STANDARD}. */
    public void setLook(WetLook look) {
        choices.look = Objects.requireNonNull(look, "look");
    }

    /**
     * Sets the height of a sea or a lake, in world units. Nothing below it gets a film, a streak, a drop or snow, in the
     * picture or in a query. Negative infinity, as at first, is no water.
     */
    public void setWaterLevel(float height) {
        weather.world().setWaterLevel(height / (double) unitsPerMetre);
    }

    /**
     * Makes waves in any puddle at a point on the ground, and throws up its water, as a foot or a wheel does. Call it once
     * for a step, and in each frame for each wheel, whose speed follows from its path. It allocates nothing. Waves are made
     * within 4 m of the viewer, by 16 calls in a frame; spray within 250 m, by 128.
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
        requireScene();
        List<MaterialSupport> report = new ArrayList<>();
        IdentityHashMap<Material, Set<String>> listed = new IdentityHashMap<>();
        for (Spatial scene : views.gameScenes()) {
            scene.depthFirstTraversal(spatial -> {
                if (spatial instanceof Geometry geometry && geometry.getMaterial() != null) {
                    MaterialSupport support = supportOf(geometry);
                    if (listed.computeIfAbsent(support.material(), met -> new HashSet<>())
                            .add(support.reason())) {
                        report.add(support);
                    }
                }
            });
        }
        return List.copyOf(report);
    }

    /**
     * Says how much of the weather one geometry shows.
     *
     * @throws IllegalStateException if the weather is not attached to an application that has started
     */
    public MaterialSupport supportOf(Geometry geometry) {
        requireScene();
        Material material = Objects.requireNonNull(geometry.getMaterial(), "the geometry has no material");
        Verdict verdict = views.hook().verdictOn(material);
        int spare = TextureUnits.spare(geometry, verdict.kind(), geometry.getWorldLightList());
        String reason = verdict.reason();
        Extent extent = Extent.SKIPPED;
        if (!SurfaceChoices.isSurface(geometry)) {
            reason = "it is drawn as sky, GUI, text, lines, points, or added light or shade, on which no water lies";
        } else if (verdict.kind() != ShaderKind.NONE && spare < TextureUnits.OF_WEATHER) {
            reason = "its textures and light probes leave " + Math.max(0, spare) + " of the engine's 16 texture units,"
                    + " and the weather needs " + TextureUnits.OF_WEATHER;
        } else if (verdict.kind() != ShaderKind.NONE) {
            String losses = EngineFields.losses();
            reason += reason.isEmpty() || losses.isEmpty() ? losses : "; " + losses;
            extent = reason.isEmpty() ? Extent.FULL : Extent.PARTIAL;
        }
        return new MaterialSupport(material, geometry, extent, reason);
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
            return because(
                    Cause.NOT_RUNNING,
                    "The weather is not attached, is disabled, or is still making its first shelter map.");
        }
        MaterialSupport support = geometry == null ? null : supportOf(geometry);
        if (support != null && support.extent() == Extent.SKIPPED) {
            return because(Cause.MATERIAL_SKIPPED, "Its material is skipped: %s.", support.reason());
        }
        if (geometry != null && choices.get(geometry, SurfaceSetting.WET_RESPONSE) == 0) {
            return because(Cause.WATERPROOF, "Its wet response is 0, from its material or from a spatial's user data.");
        }

        double x = origin.metresX(point.x);
        double y = point.y / unitsPerMetre;
        double z = origin.metresZ(point.z);
        if (y < weather.world().waterLevel()) {
            return because(
                    Cause.UNDER_WATER,
                    "It is %.2f m below the water level.",
                    weather.world().waterLevel() - y);
        }
        float exposure = weather.world().exposureAt(x, y, z, normal.x, normal.y, normal.z);
        if (exposure == 0) {
            return because(Cause.SHELTERED, "%s", shelterOf(point, normal));
        }
        WaterReading water = weather.world().water().sample(x, y, z, new WaterReading());
        if (water.film() + water.absorbed() + water.puddle() + water.snow() == 0) {
            return because(Cause.NO_RAIN, "Rain would reach it, but none has fallen here lately.");
        }
        return because(
                Cause.WET,
                "%.0f%% of the rain reaches it. Open ground has film %.2f, absorbed water %.2f, puddles %.2f and snow %.2f.",
                100 * exposure,
                water.film(),
                water.absorbed(),
                water.puddle(),
                water.snow());
    }

    private String shelterOf(Vector3f point, Vector3f normal) {
        if (normal.y < -0.5f * normal.length()) {
            return "It faces down, away from the rain.";
        }
        Vector3f front = normal.normalize().multLocal(0.3f * unitsPerMetre).addLocal(point);
        String advice = " If that should not shelter, set its user data \"" + WeatherState.SHELTERS + "\" to false.";
        return switch (weather.coverAt(front)) {
            case INTERIOR -> "It is indoors." + advice;
            case OVERHANG -> "It is under a roof or an overhang." + advice;
            case OPEN -> "It is under a ledge, or inside something." + advice;
        };
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is not a dependency of ours.
    private static WetnessExplanation because(Cause cause, String format, Object... values) {
        return new WetnessExplanation(cause, String.format(Locale.ROOT, format, values));
    }

    private void requireScene() {
        if (!weather.openEarly()) {
            throw new IllegalStateException("the weather is not initialized; attach it first");
        }
    }
}
