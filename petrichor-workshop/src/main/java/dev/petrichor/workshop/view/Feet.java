package dev.petrichor.workshop.view;

import com.jme3.math.Vector3f;
import com.jme3.renderer.RenderManager;
import com.jme3.scene.Node;
import dev.petrichor.jme.WeatherState;
import java.util.List;

/** An unseen walker, who parts grass and leaves tracks in snow. */
final class Feet {
    private static final float RADIUS = 0.4f;

    private final Node marker = new Node("feet");
    private final WeatherState weather;

    Feet(WeatherState weather) {
        this.weather = weather;
        weather.wind().addActor(marker, RADIUS);
    }

    void moveTo(float x, float y, float z) {
        marker.setLocalTranslation(x, y, z);
        marker.updateGeometricState();
    }

    /** Walks a whole way at once, and leaves. The weather follows its actors as it readies a frame, so it is told to. */
    void walk(List<Vector3f> way, RenderManager renders) {
        for (Vector3f place : way) {
            moveTo(place.x, place.y, place.z);
            weather.render(renders);
            weather.postRender();
        }
        weather.wind().removeActor(marker);
    }
}
