package dev.petrichor.render.internal.frame;

import dev.petrichor.art.ArtDirection;
import dev.petrichor.render.device.Device;
import dev.petrichor.render.device.GpuProgram;
import dev.petrichor.render.device.GpuTexture;
import dev.petrichor.render.internal.SceneOrigin;
import dev.petrichor.render.internal.atlas.AtlasLayout;
import dev.petrichor.render.internal.glsl.UniformBlock;

/** What the effects of one view share. */
public final class Frame {
    /** The sampler of {@link #atlas}. */
    public static final String ATLAS = "g_PetrichorAtlas";

    public final Device device;
    public final Viewer viewer;
    public final SceneOrigin origin;
    public final DrawOrigin drawOrigin;
    public final float unitsPerMetre;
    public final FrameUniforms uniforms = new FrameUniforms();
    /** The view's own camera, as the frame began. */
    public final ViewCamera camera = new ViewCamera();
    /** The camera of the draw in hand, which may be a mirror's, or have the viewport of an engine's own buffer. */
    public final ViewCamera drawCamera = new ViewCamera();

    /** Where the finest shelter lies, in the world: at the camera, or at what a parallel one looks at. */
    public final double[] focus;

    public final Lights lights = new Lights();
    /** The shelter, the regional water and the fall map, as {@code AtlasLayout} lays them out. */
    public final GpuTexture atlas;

    /** Where the atlas has its cascades. */
    public final UniformBlock shelter;

    public ArtDirection art = ArtDirection.STANDARD;

    /** The focus is live. */
    public Frame(Device device, Viewer viewer, UniformBlock shelter, double[] focus) {
        this.focus = focus;
        this.device = device;
        this.viewer = viewer;
        this.shelter = shelter;
        origin = viewer.origin;
        unitsPerMetre = origin.unitsPerMetre();
        drawOrigin = new DrawOrigin(origin);
        atlas = device.createTexture(
                AtlasLayout.WIDTH, AtlasLayout.HEIGHT, GpuTexture.Format.RGBA8, GpuTexture.Sampling.LINEAR, null);
        uniforms.unitsPerMetre.set(unitsPerMetre);
        uniforms.misplacesPixels.set(device.name().contains("SwiftShader"));
    }

    /** Moves the draw origin with the viewer, so it comes before all else that writes a place for this frame. */
    public void followViewer() {
        drawOrigin.follow(viewer);
        uniforms.viewer.set(drawOrigin.x(viewer.x()), viewer.y(), drawOrigin.z(viewer.z()));
        uniforms.origin.set(drawOrigin.sceneX(), 0, drawOrigin.sceneZ());
    }

    /** Gives a pass what {@code common/Frame.glsl} declares, but for a camera. */
    public Pass share(Pass pass) {
        return pass.uses(uniforms, shelter).reads(ATLAS, atlas);
    }

    /** Sends the same uniforms to a game's program, with the camera of the draw. */
    public void sendTo(GpuProgram program) {
        uniforms.sendTo(program);
        shelter.sendTo(program);
        drawCamera.sendTo(program);
    }
}
