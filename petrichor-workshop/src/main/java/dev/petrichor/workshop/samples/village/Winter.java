package dev.petrichor.workshop.samples.village;

import com.jme3.asset.AssetManager;
import com.jme3.math.Vector3f;
import com.jme3.scene.Spatial;
import dev.petrichor.workshop.level.Level;
import dev.petrichor.workshop.level.Viewpoint;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The village, with the way that someone has just walked down its street. */
public final class Winter {
    private static final String MARK = "petrichor.sample.winter";

    private Winter() {}

    /** Returns {@code sample:winter}. */
    public static Level build(AssetManager assets) {
        Level village = Village.build(assets);
        village.scene().setUserData(MARK, true);
        List<Viewpoint> viewpoints = new ArrayList<>(village.viewpoints());
        viewpoints.add(0, new Viewpoint("tracks", new Vector3f(1.2f, 1.6f, 6.5f), new Vector3f(-0.6f, 0.9f, -4)));
        return new Level("sample:winter", village.scene(), viewpoints);
    }

    /** Returns whether a scene is this sample's. */
    public static boolean is(Spatial scene) {
        return scene.getUserData(MARK) != null;
    }

    /** Returns places along that way, from the camera's end to beyond the bridge. */
    public static List<Vector3f> trail() {
        return IntStream.range(0, 17)
                .mapToObj(i -> new Vector3f(0.2f + 0.9f * (float) Math.sin(0.5 * i) - 0.04f * i, 0, 7 - 2 * i))
                .toList();
    }
}
