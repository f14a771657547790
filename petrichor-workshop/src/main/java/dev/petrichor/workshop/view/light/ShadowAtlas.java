package dev.petrichor.workshop.view.light;

import com.jme3.bounding.BoundingSphere;
import com.jme3.light.LightList;
import com.jme3.material.RenderState;
import com.jme3.material.TechniqueDef;
import com.jme3.math.Matrix4f;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.Renderer;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import dev.petrichor.workshop.samples.highway.Drive;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Depth maps of a level, each from one direction, tiled in a texture. */
final class ShadowAtlas {
    private static final String TECHNIQUE = "PreShadow";
    private static final LightList NO_LIGHTS = new LightList(null);

    final Texture2D texture;
    /** For each tile, from the world to a place in the texture and a depth. */
    final Matrix4f[] views;

    private final List<Geometry> casters;
    private final BoundingSphere level;
    private final int columns;
    private final int rows;
    private final int tileSize;
    private final FrameBuffer buffer;
    private final Camera camera;
    private final RenderState state = new RenderState();
    private final Vector3f scratch = new Vector3f();

    ShadowAtlas(List<Geometry> casters, BoundingSphere level, int columns, int rows, int tileSize) {
        this.casters = casters;
        this.level = level;
        this.columns = columns;
        this.rows = rows;
        this.tileSize = tileSize;
        texture = new Texture2D(columns * tileSize, rows * tileSize, Image.Format.Depth24);
        texture.setMinFilter(Texture.MinFilter.BilinearNoMipMaps);
        texture.setShadowCompareMode(Texture.ShadowCompareMode.LessOrEqual);
        buffer = new FrameBuffer(columns * tileSize, rows * tileSize, 1);
        buffer.setDepthTarget(FrameBuffer.FrameBufferTarget.newTarget(texture));
        camera = new Camera(columns * tileSize, rows * tileSize);
        camera.setParallelProjection(true);
        views = new Matrix4f[columns * rows];
        Arrays.setAll(views, tile -> new Matrix4f());
        // In place of the technique's own state, whose offset is large enough to let light under a roof.
        state.setFaceCullMode(RenderState.FaceCullMode.Off);
        state.setColorWrite(false);
        state.setPolyOffset(0.5f, 4);
    }

    /** Returns the geometry that blocks light: what can be drawn as depth, and is neither glass nor set only to receive. */
    static List<Geometry> castersIn(Spatial scene) {
        List<Geometry> casters = new ArrayList<>();
        scene.depthFirstTraversal(spatial -> {
            if (spatial instanceof Geometry geometry
                    && !geometry.isGrouped()
                    && geometry.getCullHint() != Spatial.CullHint.Always
                    && geometry.getShadowMode() != RenderQueue.ShadowMode.Receive
                    && geometry.getQueueBucket() == RenderQueue.Bucket.Opaque
                    && geometry.getMaterial().getMaterialDef().getTechniqueDefs(TECHNIQUE) != null) {
                casters.add(geometry);
            }
        });
        return casters;
    }

    /** Returns the length in the world of one texel, in a tile that covers this radius. */
    float texelLength(float radius) {
        return 2 * radius / tileSize;
    }

    /**
     * Draws one tile, as seen from the direction {@code toLight}, to cover a ball.
     *
     * @param withTraffic false for a tile that is kept over many frames, where a car would leave its shadow behind
     */
    void draw(RenderManager renders, int tile, Vector3f toLight, BoundingSphere covered, boolean withTraffic) {
        int column = tile % columns;
        int row = tile / columns;
        float radius = covered.getRadius();
        // Far enough back that every caster is in front.
        float back = level.getRadius() + level.getCenter().distance(covered.getCenter());
        camera.setLocation(scratch.scaleAdd(back, toLight, covered.getCenter()));
        camera.lookAt(covered.getCenter(), Vector3f.UNIT_Y);
        camera.setFrustum(0, back + Math.max(back, radius), -radius, radius, radius, -radius);
        camera.setViewPort(column / (float) columns, (column + 1f) / columns, row / (float) rows, (row + 1f) / rows);

        Renderer renderer = renders.getRenderer();
        renderer.setFrameBuffer(buffer);
        renders.setCamera(camera, false);
        // The camera's own viewport is in fractions, which may round a texel short.
        renderer.setViewPort(column * tileSize, row * tileSize, tileSize, tileSize);
        renderer.setClipRect(column * tileSize, row * tileSize, tileSize, tileSize);
        renderer.clearBuffers(false, true, false);
        renders.setForcedRenderState(state);
        for (int i = 0; i < casters.size(); i++) {
            Geometry caster = casters.get(i);
            camera.setPlaneState(0);
            if ((withTraffic || !Drive.moves(caster))
                    && camera.contains(caster.getWorldBound()) != Camera.FrustumIntersect.Outside) {
                caster.getMaterial().selectTechnique(TECHNIQUE, renders);
                renders.renderGeometry(caster, NO_LIGHTS);
                caster.getMaterial().selectTechnique(TechniqueDef.DEFAULT_TECHNIQUE_NAME, renders);
            }
        }
        renders.setForcedRenderState(null);

        Matrix4f view = views[tile];
        view.loadIdentity();
        view.m00 = 0.5f / columns;
        view.m11 = 0.5f / rows;
        view.m22 = 0.5f;
        view.setTranslation((column + 0.5f) / columns, (row + 0.5f) / rows, 0.5f);
        view.multLocal(camera.getViewProjectionMatrix());
    }
}
