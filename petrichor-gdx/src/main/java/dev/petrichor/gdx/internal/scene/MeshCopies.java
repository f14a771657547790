package dev.petrichor.gdx.internal.scene;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.VertexAttributes.Usage;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.attributes.TextureAttribute;
import com.badlogic.gdx.graphics.g3d.model.MeshPart;
import com.badlogic.gdx.utils.IntMap;
import dev.petrichor.gdx.internal.device.GdxDevice;
import dev.petrichor.mesh.Cutout;
import dev.petrichor.render.internal.scene.Deferred;
import dev.petrichor.render.internal.scene.MeshShape;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Copies each part of a mesh once, however many instances use it. A copy lasts as long as the mesh. */
public final class MeshCopies {
    private record Reading(float leastDrawn, Cutout.Wrap alongU, Cutout.Wrap alongV) {}

    private record Cut(Deferred<Cutout> cutout, int scale, float offsetU, float offsetV, float scaleU, float scaleV) {}

    private final Map<Mesh, IntMap<MeshCopy>> copies = new WeakHashMap<>();
    private final Map<Texture, Map<Reading, Optional<Deferred<Cutout>>>> cutouts = new WeakHashMap<>();
    private final @Nullable GdxDevice device;
    private final float unitsPerMetre;

    /** With no device no texture can be read, and a cutout is solid. */
    public MeshCopies(@Nullable GdxDevice device, float unitsPerMetre) {
        this.device = device;
        this.unitsPerMetre = unitsPerMetre;
    }

    /** Frees the copies of meshes and textures that have been collected, which a weak map does only when it is used. */
    void tidy() {
        copies.remove(null);
        cutouts.remove(null);
    }

    /** Throws IllegalArgumentException for a malformed one. */
    public MeshCopy of(MeshPart part) {
        IntMap<MeshCopy> byOffset = copies.computeIfAbsent(part.mesh, unknown -> new IntMap<>(1));
        MeshCopy copy = byOffset.get(part.offset);
        if (copy == null || !copy.isOf(part)) {
            copy = new MeshCopy(part);
            byOffset.put(part.offset, copy);
        }
        return copy;
    }

    /** Returns the copy that is known and current, if there is one. */
    public @Nullable MeshCopy peek(MeshPart part) {
        IntMap<MeshCopy> byOffset = copies.get(part.mesh);
        MeshCopy copy = byOffset == null ? null : byOffset.get(part.offset);
        return copy != null && copy.isOf(part) ? copy : null;
    }

    /** Has its next use compare it with every value of the mesh. */
    void recheck(MeshPart part) {
        MeshCopy copy = peek(part);
        if (copy != null) {
            copy.whole.isRewritten(Integer.MAX_VALUE);
        }
    }

    /**
     * Returns what a material's alpha leaves of a part.
     *
     * @param scale the power of two below its scale in the scene
     */
    MeshShape cut(MeshPart part, Material material, int scale) {
        MeshCopy copy = of(part);
        TextureAttribute map = Materials.diffuseMap(material);
        Deferred<Cutout> cutout = map == null ? null : cutoutOf(map, Materials.leastDrawn(material));
        if (map == null || cutout == null) {
            return copy.whole;
        }
        return copy.cuts.computeIfAbsent(
                new Cut(cutout, scale, map.offsetU, map.offsetV, map.scaleU, map.scaleV),
                unknown -> copy.whole.cutBy(cutout, coordinatesOf(copy, part.mesh, map), scale, unitsPerMetre));
    }

    private static float @Nullable [] coordinatesOf(MeshCopy copy, Mesh mesh, TextureAttribute map) {
        float[] found = null;
        for (int i = 0; i < mesh.getVertexAttributes().size(); i++) {
            VertexAttribute attribute = mesh.getVertexAttributes().get(i);
            if (attribute.usage == Usage.TextureCoordinates && attribute.unit == map.uvIndex) {
                found = copy.read(mesh, attribute, 2);
            }
        }
        for (int i = 0; found != null && i < found.length; i += 2) {
            found[i] = map.offsetU + map.scaleU * found[i];
            found[i + 1] = map.offsetV + map.scaleV * found[i + 1];
        }
        return found;
    }

    /** A texture's image is gone once it has been sent, so it is read back from the driver. */
    private @Nullable Deferred<Cutout> cutoutOf(TextureAttribute map, float leastDrawn) {
        Texture texture = map.textureDescription.texture;
        GdxDevice reader = device;
        if (texture == null || reader == null) {
            return null;
        }
        Reading reading = new Reading(
                leastDrawn,
                wrapOf(map.textureDescription.uWrap, texture.getUWrap()),
                wrapOf(map.textureDescription.vWrap, texture.getVWrap()));
        return cutouts.computeIfAbsent(texture, unknown -> new HashMap<>())
                .computeIfAbsent(
                        reading,
                        unknown -> Optional.ofNullable(reader.read(texture))
                                .map(texels -> cutoutOf(texels, texture.getWidth(), texture.getHeight(), reading)))
                .orElse(null);
    }

    private static Deferred<Cutout> cutoutOf(ByteBuffer texels, int width, int height, Reading reading) {
        Cutout.Texels opaque =
                (column, row) -> (texels.get(4 * (row * width + column) + 3) & 0xff) > 255 * reading.leastDrawn;
        return new Deferred<>(() -> new Cutout(width, height, reading.alongU, reading.alongV, opaque));
    }

    private static Cutout.Wrap wrapOf(Texture.@Nullable TextureWrap described, Texture.TextureWrap own) {
        return switch ((described != null ? described : own).getGLEnum()) {
            case GL20.GL_REPEAT -> Cutout.Wrap.REPEAT;
            case GL20.GL_MIRRORED_REPEAT -> Cutout.Wrap.MIRROR;
            default -> Cutout.Wrap.CLAMP;
        };
    }
}
