package dev.petrichor.workshop.view.light;

import com.jme3.bounding.BoundingBox;
import com.jme3.bounding.BoundingSphere;
import com.jme3.bounding.BoundingVolume;
import com.jme3.material.Material;
import com.jme3.math.FastMath;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import com.jme3.shader.VarType;
import dev.petrichor.jme.Plant;
import dev.petrichor.jme.Rope;
import dev.petrichor.workshop.samples.highway.Drive;
import java.util.List;

/**
 * Shadow maps of the sun and of the whole sky. They are drawn again only when the camera or the sun has left them
 * behind, but for the sun's near one, which follows what sways or drives.
 */
final class Shadows {
    /** SkyInView.frag expects this number squared. */
    private static final int SKY_TILES_ACROSS = 7;

    /** Radians that the sun may move before its maps are drawn again. */
    private static final float SUN_STEP = 0.003f;

    private static final float NEAR_RADIUS = 14;
    private static final float FAR_RADIUS = 40;

    private final BoundingSphere level;
    private final List<Geometry> casters;
    private final ShadowAtlas sky;
    private final ShadowAtlas sun;
    private final Vector3f[] skyDirections = new Vector3f[SKY_TILES_ACROSS * SKY_TILES_ACROSS];
    private final BoundingSphere skyRegion = new BoundingSphere(0, new Vector3f());
    private final BoundingSphere[] sunRegions = {
        new BoundingSphere(0, new Vector3f()), new BoundingSphere(0, new Vector3f())
    };
    private final Vector4f skyRegionUniform = new Vector4f();
    private final Vector2f sunTexelLengths = new Vector2f();
    private final Vector3f drawnToSun = new Vector3f();
    private final Vector3f wanted = new Vector3f();

    Shadows(Spatial scene, BoundingSphere level, boolean fine) {
        this.level = level;
        casters = ShadowAtlas.castersIn(scene);
        sky = new ShadowAtlas(casters, level, SKY_TILES_ACROSS, SKY_TILES_ACROSS, fine ? 584 : 292);
        sun = new ShadowAtlas(casters, level, 2, 1, fine ? 2048 : 1024);
        // A Fibonacci spiral spreads the directions evenly.
        for (int i = 0; i < skyDirections.length; i++) {
            float height = 0.06f + 0.93f * (i + 0.5f) / skyDirections.length;
            float out = FastMath.sqrt(1 - height * height);
            skyDirections[i] = new Vector3f(out * FastMath.cos(2.39996f * i), height, out * FastMath.sin(2.39996f * i));
        }
    }

    static float radiusOf(BoundingVolume bound) {
        return bound instanceof BoundingBox box ? box.getExtent(null).length() : ((BoundingSphere) bound).getRadius();
    }

    /** Sets what the two shaders read. The materials share the values, so once is enough. */
    void bind(Material occlusion, Material combine) {

        occlusion.setTexture("SkyShadows", sky.texture);
        occlusion.setParam("SkyViews", VarType.Matrix4Array, sky.views);

        occlusion.setVector4("Region", skyRegionUniform);
        occlusion.setFloat("TexelsPerRadius", 1 / sky.texelLength(1));
        combine.setTexture("SunShadows", sun.texture);
        combine.setParam("SunViews", VarType.Matrix4Array, sun.views);
        combine.setVector2("TexelLengths", sunTexelLengths);
    }

    void release() {
        sky.texture.getImage().dispose();
        sun.texture.getImage().dispose();
    }

    /** Takes a changed level, and has the maps drawn again. */
    void follow(Spatial scene, BoundingVolume bound) {
        casters.clear();
        casters.addAll(ShadowAtlas.castersIn(scene));
        level.setCenter(bound.getCenter());
        level.setRadius(radiusOf(bound));
        skyRegion.setRadius(0);
        for (BoundingSphere region : sunRegions) {
            region.setRadius(0);
        }
    }

    /** Brings the maps up to date for a camera that is {@code standOff} away from the level's box. */
    void follow(RenderManager renders, Camera camera, float standOff, Skylight light) {
        if (moved(skyRegion, camera, FAR_RADIUS + 2 * standOff)) {
            for (int tile = 0; tile < skyDirections.length; tile++) {
                sky.draw(renders, tile, skyDirections[tile], skyRegion, false);
            }
            Vector3f centre = skyRegion.getCenter();
            skyRegionUniform.set(centre.x, centre.y, centre.z, skyRegion.getRadius());
        }
        if (light.toSun.distance(drawnToSun) > SUN_STEP) {
            drawnToSun.set(light.toSun);
            for (BoundingSphere region : sunRegions) {
                region.setRadius(0);
            }
        }
        for (int cascade = 0; light.hasSun() && cascade < sunRegions.length; cascade++) {
            float radius = (cascade == 0 ? NEAR_RADIUS : 2 * FAR_RADIUS) + 2 * standOff;
            if (moved(sunRegions[cascade], camera, radius) || (cascade == 0 && movesIn(sunRegions[cascade]))) {
                sun.draw(renders, cascade, drawnToSun, sunRegions[cascade], cascade == 0);
            }
        }
        sunTexelLengths.set(sun.texelLength(sunRegions[0].getRadius()), sun.texelLength(sunRegions[1].getRadius()));
    }

    private boolean movesIn(BoundingSphere region) {
        for (int i = 0; i < casters.size(); i++) {
            if (Drive.moves(casters.get(i))) {
                return true;
            }
            for (Spatial at = casters.get(i); at != null; at = at.getParent()) {
                if ((at instanceof Rope || at.getUserData(Plant.KEY) != null)
                        && region.intersects(casters.get(i).getWorldBound())) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Moves a region to lie ahead of the camera, or round the whole level if that is no larger. */
    private boolean moved(BoundingSphere region, Camera camera, float radius) {
        // The margin keeps the level clear of the rim, where the shaders fade the maps out.
        float whole = 1.2f * level.getRadius();
        if (whole <= radius) {
            wanted.set(level.getCenter());
        } else {
            camera.getDirection(wanted).multLocal(0.5f * radius).addLocal(camera.getLocation());
        }
        float size = Math.min(whole, radius);
        float error = wanted.distance(region.getCenter()) + Math.abs(size - region.getRadius());
        if (error < (whole <= radius ? 0.01f : 0.25f) * size) {
            return false;
        }
        region.setCenter(wanted);
        region.setRadius(size);
        return true;
    }
}
