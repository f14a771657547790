package dev.petrichor.workshop.editor.viewport;

import com.jme3.collision.CollisionResult;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import dev.petrichor.jme.MaterialSupport;
import dev.petrichor.jme.WeatherState;
import dev.petrichor.jme.WetnessExplanation;
import dev.petrichor.shelter.Cover;
import dev.petrichor.surface.SurfaceSetting;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;

/**
 * What the weather says of a point that was clicked.
 *
 * @param object the spatial's name, which may be empty, as may the material's
 * @param settings as drawn; a porosity that follows the roughness is NaN
 */
public record Inspection(
        OpenLevel level,
        Vector3f point,
        String object,
        String material,
        MaterialSupport.Extent support,
        String reason,
        WetnessExplanation why,
        float wetness,
        Cover cover,
        Map<SurfaceSetting, Double> settings) {

    static Inspection of(OpenLevel level, CollisionResult hit, WeatherState weather) {
        Geometry geometry = hit.getGeometry();
        Vector3f point = hit.getContactPoint();
        Vector3f normal = hit.getContactNormal();
        Map<SurfaceSetting, Double> settings = new EnumMap<>(SurfaceSetting.class);
        for (SurfaceSetting setting : SurfaceSetting.values()) {
            settings.put(setting, weather.surfaces().get(geometry, setting).orElse(Double.NaN));
        }
        MaterialSupport support = weather.surfaces().supportOf(geometry);
        return new Inspection(
                level,
                point,
                OpenLevel.nameOf(OpenLevel.objectOf(geometry)),
                Objects.requireNonNullElse(geometry.getMaterial().getName(), ""),
                support.extent(),
                support.reason(),
                weather.surfaces().explain(point, normal, geometry),
                weather.wetnessAt(point, normal),
                weather.coverAt(point.add(normal.mult(0.3f))),
                settings);
    }
}
