package dev.petrichor.workshop.view.light;

import com.jme3.light.Light;
import com.jme3.math.ColorRGBA;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import java.util.ArrayList;
import java.util.List;

/** The lights that a level brings with it. */
final class Lamps {
    /** More than this many on one mesh are drawn in further passes. */
    private static final int LARGEST_BATCH = 16;

    private final List<Light> lamps = new ArrayList<>();
    private final List<ColorRGBA> colours = new ArrayList<>();
    private int mostOnOneMesh;

    /** Keeps the level's lamps, and switches off its sun and ambient light, whose place the weather's sky takes. */
    Lamps(Spatial scene) {
        scene.depthFirstTraversal(spatial -> {
            for (Light light : spatial.getLocalLightList()) {
                if (light.getType() != Light.Type.Point && light.getType() != Light.Type.Spot) {
                    light.setEnabled(false);
                } else {
                    lamps.add(light);
                    colours.add(light.getColor().clone());
                }
            }
        });
        scene.depthFirstTraversal(spatial -> {
            if (spatial instanceof Geometry geometry) {
                int count = 0;
                for (Light light : geometry.getWorldLightList()) {
                    count += light.isEnabled() ? 1 : 0;
                }
                mostOnOneMesh = Math.max(mostOnOneMesh, count);
            }
        });
    }

    /** The number of lights to draw in one pass, the sun included. */
    int batchSize() {
        return Math.min(LARGEST_BATCH, mostOnOneMesh + 1);
    }

    void dim(float strength) {
        for (int i = 0; i < lamps.size(); i++) {
            lamps.get(i).getColor().set(colours.get(i)).multLocal(strength);
        }
    }
}
