package dev.petrichor.jme.internal.frame;

import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.renderer.Renderer;
import com.jme3.renderer.TextureUnitException;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import dev.petrichor.shelter.internal.ShelterAtlas;
import dev.petrichor.surface.RegionalWater;
import dev.petrichor.surface.internal.SurfaceAccess;
import dev.petrichor.surface.internal.WaterPages;
import java.nio.ByteBuffer;

/** The textures and uniforms that surfaces and drops share. {@code Frame.glsllib} unpacks them. */
public final class WeatherFrame implements ShelterAtlas.Textures {
    // The shelter's first uniforms lead the array, and those of the moving shelters start here.
    private static final int FIXED_SHELTER_VECTORS = 6;
    private static final int FIRST_MOVING_VECTOR = 11;
    private static final int MOST_MOVING = 4;
    // Floats hold this to 4 mm. A shift across a multiple of it deals the drops anew, which nobody can see.
    private static final double ORIGIN_PERIOD_METRES = 65_536;

    private final Renderer renderer;
    private final SceneOrigin origin;
    private final Texture2D atlas = texture(Image.Format.RGBA8, ShelterAtlas.WIDTH, ShelterAtlas.HEIGHT);
    private final Texture2D landings =
            texture(Image.Format.RGBA32F, ShelterAtlas.LANDINGS_SIDE, ShelterAtlas.LANDINGS_SIDE);
    private final Vector4f[] uniforms = Vectors.zeros(20);
    private final float[] shelterUniforms = new float[ShelterAtlas.UNIFORM_FLOATS];
    private final WaterPages water = new WaterPages();
    private final Image waterImage = image(Image.Format.RGBA8, WaterPages.WIDTH, WaterPages.HEIGHT, water.texels());
    private final Image part = image(Image.Format.RGBA8, 1, 1, ByteBuffer.allocateDirect(4));
    private final Image landingsPart = image(Image.Format.RGBA32F, 1, 1, ByteBuffer.allocateDirect(16));
    private boolean waterSent;

    public WeatherFrame(Renderer renderer, SceneOrigin origin) {
        this.origin = origin;
        this.renderer = renderer;
        atlas.setMinFilter(Texture.MinFilter.BilinearNoMipMaps);
        atlas.setMagFilter(Texture.MagFilter.Bilinear);
    }

    private static Texture2D texture(Image.Format format, int width, int height) {
        Texture2D texture = new Texture2D(width, height, format);
        texture.getImage().setColorSpace(ColorSpace.Linear);
        texture.setMinFilter(Texture.MinFilter.NearestNoMipMaps);
        texture.setMagFilter(Texture.MagFilter.Nearest);
        texture.setAnisotropicFilter(1);
        return texture;
    }

    private static Image image(Image.Format format, int width, int height, ByteBuffer texels) {
        return new Image(format, width, height, texels, ColorSpace.Linear);
    }

    /** Returns where the scene lies in the world. What is anchored in the world and drawn in the scene needs it. */
    public SceneOrigin origin() {
        return origin;
    }

    public Texture2D atlas() {
        return atlas;
    }

    public Texture2D landings() {
        return landings;
    }

    public Vector4f[] uniforms() {
        return uniforms;
    }

    /** Returns whether the GPU has no copy of the textures: at first, and after the context was restarted. */
    public boolean isLost() {
        return atlas.getImage().isUpdateNeeded();
    }

    /** Uploads what the atlas has drawn, or all of it. */
    public void receive(ShelterAtlas drawn, boolean everything) {
        waterSent &= !everything;
        drawn.send(this, everything);
    }

    /** Takes the uniforms that go with what the atlas has sent. */
    public void setShelter(ShelterAtlas sent) {
        sent.writeUniforms(origin.x(), origin.z(), shelterUniforms);
        for (int i = 0; i < shelterUniforms.length; i += 4) {
            int moving = i / 4 - FIXED_SHELTER_VECTORS;
            uniforms[moving < 0 ? i / 4 : FIRST_MOVING_VECTOR + moving].set(
                    shelterUniforms[i], shelterUniforms[i + 1], shelterUniforms[i + 2], shelterUniforms[i + 3]);
        }
        int shown = 0;
        while (shown < MOST_MOVING && uniforms[FIRST_MOVING_VECTOR + shown].w > 0) {
            shown++;
        }
        uniforms[19].w = shown;
    }

    @Override
    public void replacePart(int left, int bottom, int width, int height, ByteBuffer rgba) {
        // One image serves every part, since a shelter that turns sends one in each frame.
        part.setWidth(width);
        part.setHeight(height);
        part.setData(0, rgba);
        upload(atlas, part, left, bottom);
    }

    @Override
    public void replaceLandings(int left, int bottom, int width, int height, ByteBuffer floats) {
        landingsPart.setWidth(width);
        landingsPart.setHeight(height);
        landingsPart.setData(0, floats);
        upload(landings, landingsPart, left, bottom);
    }

    public void setViewer(Vector3f viewer, float unitsPerMetre) {
        uniforms[6].set(viewer.x, viewer.y, viewer.z, unitsPerMetre);
        double period = ORIGIN_PERIOD_METRES * unitsPerMetre;
        uniforms[19].set(
                (float) Math.IEEEremainder(origin.x(), period),
                0,
                (float) Math.IEEEremainder(origin.z(), period),
                uniforms[19].w);
    }

    /** Presence, from 0 to 1, scales all that the weather draws. */
    public void setWater(RegionalWater grid, float unitsPerMetre, float presence) {
        uniforms[7].set(
                origin.sceneX(grid.originX()),
                origin.sceneZ(grid.originZ()),
                (float) (1 / (grid.spacing() * unitsPerMetre)),
                presence);
        waterSent &= !water.draw(grid);
        uniforms[10].set(
                water.phaseX(), water.phaseZ(), (float) (SurfaceAccess.get().snowLine(grid) * unitsPerMetre), 0);
        if (!waterSent) {
            upload(atlas, waterImage, WaterPages.LEFT, WaterPages.BOTTOM);
            waterSent = true;
        }
    }

    public void setSky(ColorRGBA zenith, ColorRGBA horizon, float cloudCover) {
        uniforms[8].set(zenith.r, zenith.g, zenith.b, cloudCover);
        uniforms[9].set(horizon.r, horizon.g, horizon.b, uniforms[9].w);
    }

    /** Takes world units. GLSL need not know infinity, so none becomes a depth that nothing reaches. */
    public void setWaterLevel(double height) {
        uniforms[9].w = (float) Math.max(-1e30, Math.min(1e30, height));
    }

    /** Replaces part of a texture. Unlike sending a changed image again, it allocates nothing. */
    public void upload(Texture2D target, Image texels, int left, int bottom) {
        // The engine writes to the active unit, and makes unit 0 active only if the target is not bound there yet.
        // Without this detour the texels could land in one of the game's textures.
        try {
            renderer.setTexture(0, target.getImage().getFormat() == Image.Format.RGBA8 ? landings : atlas);
        } catch (TextureUnitException e) {
            throw new IllegalStateException("the engine refused texture unit 0", e);
        }
        renderer.modifyTexture(target, texels, left, bottom);
    }

    /** Frees the GPU's copies. */
    public void dispose() {
        GpuCopies.free(atlas.getImage());
        GpuCopies.free(landings.getImage());
    }
}
