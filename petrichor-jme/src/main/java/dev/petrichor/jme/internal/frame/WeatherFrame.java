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
import dev.petrichor.surface.internal.WaterTilePages;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The textures and uniforms that surfaces and drops share. {@code Frame.glsllib} unpacks them. */
public final class WeatherFrame implements ShelterAtlas.Texture {
    // The vectors that follow the shelter's.
    private static final int VIEWER = ShelterAtlas.UNIFORM_FLOATS / 4;
    private static final int WATER_GRID = VIEWER + 1;
    private static final int ZENITH = VIEWER + 2;
    private static final int HORIZON = VIEWER + 3;
    private static final int WATER_PHASE = VIEWER + 4;
    private static final int ORIGIN = VIEWER + 5;

    private final Renderer renderer;
    private final SceneOrigin origin;
    private final DrawOrigin drawOrigin;
    private final Texture2D atlas = texture(Image.Format.RGBA8, ShelterAtlas.WIDTH, ShelterAtlas.HEIGHT);
    private final Texture2D detour = texture(Image.Format.RGBA8, 1, 1);
    private final Vector4f[] uniforms = Vectors.zeros(ORIGIN + 1);
    private final float[] shelterUniforms = new float[ShelterAtlas.UNIFORM_FLOATS];
    private final WaterPages water = new WaterPages();
    private final WaterTilePages waterTiles = new WaterTilePages(this::replace);
    private final Image waterImage = image(Image.Format.RGBA8, WaterPages.WIDTH, WaterPages.HEIGHT, water.texels());
    private final Image part = image(Image.Format.RGBA8, 1, 1, ByteBuffer.allocateDirect(4));

    private @Nullable ShelterAtlas shelter;
    private boolean waterSent;

    public WeatherFrame(Renderer renderer, SceneOrigin origin) {
        this.origin = origin;
        this.renderer = renderer;
        drawOrigin = new DrawOrigin(origin);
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

    /** Returns what every place in the uniforms is measured from. */
    public DrawOrigin drawOrigin() {
        return drawOrigin;
    }

    public Texture2D atlas() {
        return atlas;
    }

    public Vector4f[] uniforms() {
        return uniforms;
    }

    /** Returns whether the GPU has no copy of the textures: at first, and after the context was restarted. */
    public boolean isLost() {
        return atlas.getImage().isUpdateNeeded();
    }

    /** Has the GPU make its copy of the atlas, whose texels are then all to be sent. */
    public void create() {
        waterSent = false;
        waterTiles.forget();
        bind(atlas);
    }

    /** Takes the uniforms that go with what the atlas has sent. */
    public void setShelter(ShelterAtlas sent) {
        shelter = sent;
        sent.writeUniforms(drawOrigin.worldX(), drawOrigin.worldZ(), shelterUniforms);
        for (int i = 0; i < shelterUniforms.length; i += 4) {
            uniforms[i / 4].set(
                    shelterUniforms[i], shelterUniforms[i + 1], shelterUniforms[i + 2], shelterUniforms[i + 3]);
        }
    }

    @Override
    public void replace(int left, int bottom, int width, int height, ByteBuffer rgba) {
        // One image serves every part, since a shelter that turns sends one in each frame.
        part.setWidth(width);
        part.setHeight(height);
        part.setData(0, rgba);
        upload(atlas, part, left, bottom);
    }

    /** Moves the draw origin with the viewer, so it comes before all else that writes a place for this frame. */
    public void setViewer(Vector3f viewer, float unitsPerMetre) {
        if (drawOrigin.follow(viewer, unitsPerMetre) && shelter != null) {
            setShelter(shelter);
        }
        uniforms[VIEWER].set(drawOrigin.x(viewer.x), viewer.y, drawOrigin.z(viewer.z), unitsPerMetre);
        uniforms[ORIGIN].set(drawOrigin.inScene().x, 0, drawOrigin.inScene().z, 0);
    }

    /** Presence, from 0 to 1, scales all that the weather draws. */
    public void setWater(RegionalWater grid, float unitsPerMetre, float presence) {
        uniforms[WATER_GRID].set(
                (float) (grid.originX() * unitsPerMetre - drawOrigin.worldX()),
                (float) (grid.originZ() * unitsPerMetre - drawOrigin.worldZ()),
                (float) (1 / (grid.spacing() * unitsPerMetre)),
                presence);
        waterSent &= !water.draw(grid);
        uniforms[WATER_PHASE].set(
                water.phaseX(),
                water.phaseZ(),
                (float) (SurfaceAccess.get().snowLine(grid) * unitsPerMetre),
                waterTiles.send(grid));
        if (!waterSent) {
            upload(atlas, waterImage, WaterPages.LEFT, WaterPages.BOTTOM);
            waterSent = true;
        }
    }

    public void setSky(ColorRGBA zenith, ColorRGBA horizon, float cloudCover) {
        uniforms[ZENITH].set(zenith.r, zenith.g, zenith.b, cloudCover);
        uniforms[HORIZON].set(horizon.r, horizon.g, horizon.b, uniforms[HORIZON].w);
    }

    /** Takes world units. GLSL need not know infinity, so none becomes a depth that nothing reaches. */
    public void setWaterLevel(double height) {
        uniforms[HORIZON].w = (float) Math.max(-1e30, Math.min(1e30, height));
    }

    /** Replaces part of a texture. Unlike sending a changed image again, it allocates nothing. */
    public void upload(Texture2D target, Image texels, int left, int bottom) {
        // The engine writes to the active unit, and makes unit 0 active only if the target is not bound there yet.
        // Without this detour the texels could land in one of the game's textures.
        bind(detour);
        renderer.modifyTexture(target, texels, left, bottom);
    }

    private void bind(Texture2D texture) {
        try {
            renderer.setTexture(0, texture);
        } catch (TextureUnitException e) {
            throw new IllegalStateException("the engine refused texture unit 0", e);
        }
    }

    /** Frees the GPU's copies. */
    public void dispose() {
        GpuCopies.free(atlas.getImage());
        GpuCopies.free(detour.getImage());
    }
}
