package dev.petrichor.jme.internal.water;

import com.jme3.asset.AssetManager;
import com.jme3.light.LightList;
import com.jme3.material.MatParamTexture;
import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.math.Vector4f;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.Renderer;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.shape.Quad;
import com.jme3.shader.VarType;
import com.jme3.texture.Texture2D;
import dev.petrichor.jme.internal.frame.GpuCopies;
import dev.petrichor.jme.internal.frame.Vectors;
import dev.petrichor.jme.internal.frame.WeatherFrame;

/** One technique of {@code Water.j3md}, drawn over a region of a canvas. */
final class WaterPass {
    private static final LightList NO_LIGHTS = new LightList(null);

    /** The pass's own uniforms. */
    final Vector4f[] values;

    private final String technique;
    private final Material material;
    private final Geometry geometry;
    private final RenderManager renderManager;

    /** What all passes share. */
    record Context(AssetManager assets, RenderManager renderManager, WeatherFrame frame, SurfaceUniforms uniforms) {}

    WaterPass(Context context, String technique, int uniforms) {
        this(context, technique, uniforms, new Quad(1, 1));
    }

    WaterPass(Context context, String technique, int uniforms, Mesh mesh) {
        this.technique = technique;
        renderManager = context.renderManager;
        values = Vectors.zeros(uniforms);
        material = new Material(context.assets, "Petrichor/Water/Water.j3md");
        material.setParam("Frame", VarType.Vector4Array, context.frame.uniforms());
        material.setParam("Surfaces", VarType.Vector4Array, context.uniforms.values);
        material.setParam("Pass", VarType.Vector4Array, values);
        RenderState state = material.getAdditionalRenderState();
        state.setDepthTest(false);
        state.setDepthWrite(false);
        state.setFaceCullMode(RenderState.FaceCullMode.Off);
        geometry = new Geometry(technique, mesh);
    }

    void read(String name, Texture2D texture) {
        MatParamTexture bound = material.getTextureParam(name);
        if (bound == null) {
            material.setTexture(name, texture);
        } else {
            // Setting it through the material would allocate.
            bound.setTextureValue(texture);
        }
    }

    /** Sets a number that is compiled into the shader. */
    void define(String name, int value) {
        material.setInt(name, value);
    }

    void draw(Canvas canvas) {
        draw(canvas, 0, 0, canvas.buffer().getWidth(), canvas.buffer().getHeight());
    }

    void draw(Canvas canvas, int left, int bottom, int width, int height) {
        if (material.getActiveTechnique() == null) {
            material.selectTechnique(technique, renderManager);
        }
        Renderer renderer = renderManager.getRenderer();
        renderer.setFrameBuffer(canvas.buffer());
        renderer.setViewPort(left, bottom, width, height);
        renderer.clearClipRect();
        material.render(geometry, NO_LIGHTS, renderManager);
    }

    void dispose() {
        GpuCopies.free(geometry.getMesh());
    }
}
