package dev.petrichor.jme.terrain;

import com.jme3.material.Material;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.TextureArray;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import dev.petrichor.jme.internal.device.GpuCopies;
import dev.petrichor.jme.internal.scene.Images;
import dev.petrichor.jme.terrain.LayerSource.Slot;
import dev.petrichor.render.internal.terrain.LayerTexels;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps every layer's textures in two arrays, so that a terrain takes two texture units. */
final class LayerArrays {

    private final ArrayList<ByteBuffer> colors = new ArrayList<>();
    private final ArrayList<ByteBuffer> surfaces = new ArrayList<>();
    private int size;
    private ColorSpace space = ColorSpace.Linear;

    /** Packs the layers whose bits are set, or all where the arrays' shape changes, and hands the arrays to a material. */
    void pack(List<LayerSource> layers, int changed, Material material) {
        int wantedSize = 0;
        ColorSpace wantedSpace = ColorSpace.Linear;
        int anisotropy = 0;
        for (LayerSource layer : layers) {
            for (Slot slot : Slot.ALL) {
                Image image = layer.image(slot);
                int side = image == null ? 0 : Math.max(image.getWidth(), image.getHeight());
                wantedSize = LayerTexels.sizeFor(Math.max(wantedSize, side));
            }
            wantedSpace = isSrgb(layer.image(Slot.COLOR)) ? ColorSpace.sRGB : wantedSpace;
            anisotropy = Math.max(anisotropy, layer.anisotropy());
        }
        if (wantedSize != size || wantedSpace != space || layers.size() < colors.size()) {
            size = wantedSize;
            space = wantedSpace;
            colors.clear();
            surfaces.clear();
        }
        for (int i = 0; i < layers.size(); i++) {
            if (i == colors.size()) {
                colors.add(BufferUtils.createByteBuffer(4 * size * size));
                surfaces.add(BufferUtils.createByteBuffer(4 * size * size));
            } else if ((changed >> i & 1) == 0) {
                continue;
            }
            packLayer(layers.get(i), colors.get(i), surfaces.get(i));
        }
        replace(material, "Colors", colors, space, anisotropy);
        replace(material, "Surfaces", surfaces, ColorSpace.Linear, anisotropy);
    }

    private static boolean isSrgb(@Nullable Image image) {
        return image != null && image.getColorSpace() == ColorSpace.sRGB;
    }

    private void packLayer(LayerSource layer, ByteBuffer colorSlice, ByteBuffer surfaceSlice) {
        int[] color = layer.problem().isEmpty() ? texels(layer, Slot.COLOR) : LayerTexels.chequer(size);
        if (color != null
                && layer.problem().isEmpty()
                && space == ColorSpace.sRGB
                && !isSrgb(layer.image(Slot.COLOR))) {
            LayerTexels.encodeSrgb(color);
        }
        boolean packed = layer.image(Slot.PACKED) != null;
        int[] roughness = texels(layer, packed ? Slot.PACKED : Slot.ROUGHNESS);
        int[] metallic = packed ? roughness : texels(layer, Slot.METALLIC);
        LayerTexels.packColor(
                color, layer.hasPackedOcclusion() ? roughness : texels(layer, Slot.OCCLUSION), colorSlice);
        LayerTexels.packSurface(texels(layer, Slot.NORMAL), roughness, metallic, packed, surfaceSlice);
    }

    private int @Nullable [] texels(LayerSource layer, Slot slot) {
        Image image = layer.image(slot);
        return image == null ? null : Images.colorsOf(image, size);
    }

    private void replace(Material material, String name, List<ByteBuffer> slices, ColorSpace encoding, int anisotropy) {
        if (material.getTextureParam(name) != null) {
            GpuCopies.free(material.getTextureParam(name).getTextureValue().getImage());
        }
        TextureArray array = new TextureArray();
        array.setImage(new Image(Image.Format.RGBA8, size, size, 0, new ArrayList<>(slices), encoding));
        array.setWrap(Texture.WrapMode.Repeat);
        array.setMinFilter(Texture.MinFilter.Trilinear);
        array.setAnisotropicFilter(anisotropy);
        material.setTexture(name, array);
    }
}
