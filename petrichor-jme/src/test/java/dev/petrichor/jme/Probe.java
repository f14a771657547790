package dev.petrichor.jme;

import com.jme3.material.Material;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Renderer;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.instancing.InstancedGeometry;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.Image;
import com.jme3.util.BufferUtils;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Reads back from a float target what the GPU makes of each vertex. The geometry must wear {@link #material}. */
final class Probe {
    private static final int SIDE = 64;
    private static final FrameBuffer TARGET = new FrameBuffer(SIDE, SIDE, 1);
    private static final ByteBuffer TEXELS = BufferUtils.createByteBuffer(16 * SIDE * SIDE);

    static {
        TARGET.addColorTarget(FrameBuffer.FrameBufferTarget.newTarget(Image.Format.RGBA32F));
    }

    private Probe() {}

    static Material material(Game game) {
        return new Material(game.getAssetManager(), "Wind/Probe.j3md");
    }

    /** Returns the vertices as the last frame had them, instance after instance. */
    static Vector3f[] read(Game game, Geometry geometry) {
        Mesh mesh = geometry.getMesh();
        Mesh.Mode mode = mesh.getMode();
        Renderer renderer = game.getRenderer();
        geometry.getMaterial().setInt("Vertices", mesh.getVertexCount());
        renderer.setFrameBuffer(TARGET);
        renderer.setViewPort(0, 0, SIDE, SIDE);
        renderer.clearClipRect();
        renderer.clearBuffers(true, false, false);
        mesh.setMode(Mesh.Mode.Points);
        game.getRenderManager().renderGeometry(geometry);
        mesh.setMode(mode);
        renderer.readFrameBufferWithFormat(TARGET, TEXELS.clear(), Image.Format.RGBA32F);
        game.getCamera().onViewPortChange();
        int instances = geometry instanceof InstancedGeometry all ? all.getNumVisibleInstances() : 1;
        Vector3f[] vertices = new Vector3f[instances * mesh.getVertexCount()];
        Arrays.setAll(
                vertices,
                i -> new Vector3f(TEXELS.getFloat(16 * i), TEXELS.getFloat(16 * i + 4), TEXELS.getFloat(16 * i + 8)));
        return vertices;
    }
}
