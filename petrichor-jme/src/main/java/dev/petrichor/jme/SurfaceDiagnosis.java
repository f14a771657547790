package dev.petrichor.jme;

import com.jme3.material.Material;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import dev.petrichor.jme.MaterialSupport.Extent;
import dev.petrichor.jme.WetnessExplanation.Cause;
import dev.petrichor.jme.internal.material.ShaderKind;
import dev.petrichor.jme.internal.material.TextureUnits;
import dev.petrichor.jme.internal.material.Verdict;
import dev.petrichor.jme.internal.scene.EngineFields;
import dev.petrichor.jme.internal.scene.SurfaceChoices;
import dev.petrichor.jme.internal.view.Views;
import dev.petrichor.render.internal.SceneOrigin;
import dev.petrichor.surface.SurfaceSetting;
import dev.petrichor.surface.WaterReading;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Answers a developer's "why is this dry?" by the same rules as the picture is drawn with. */
record SurfaceDiagnosis(WeatherState weather, Views views, SurfaceChoices choices, SceneOrigin origin) {
    List<MaterialSupport> report() {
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

    MaterialSupport supportOf(Geometry geometry) {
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

    WetnessExplanation explain(Vector3f point, Vector3f normal, @Nullable Geometry geometry) {
        MaterialSupport support = geometry == null ? null : supportOf(geometry);
        if (support != null && support.extent() == Extent.SKIPPED) {
            return because(Cause.MATERIAL_SKIPPED, "Its material is skipped: %s.", support.reason());
        }
        if (geometry != null && choices.get(geometry, SurfaceSetting.WET_RESPONSE) == 0) {
            return because(Cause.WATERPROOF, "Its wet response is 0, from its material or from a spatial's user data.");
        }

        double x = origin.metresX(point.x);
        double y = point.y / origin.unitsPerMetre();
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
        Vector3f front =
                normal.normalize().multLocal(0.3f * origin.unitsPerMetre()).addLocal(point);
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
}
