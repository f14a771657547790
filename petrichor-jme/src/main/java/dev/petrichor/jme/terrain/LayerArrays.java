package dev.petrichor.jme.terrain;

import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.TextureArray;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import dev.petrichor.jme.internal.frame.GpuCopies;
import dev.petrichor.jme.terrain.LayerSource.Slot;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Packs every layer's textures into two arrays, so that a terrain takes two texture units: albedo with occlusion, and the
 * normal's X and Y with roughness and metalness.
 */
final class LayerArrays {
    private static final int SMALLEST = 16;
    private static final int LARGEST = 2048;
    private static final int MAGENTA = 0xFF00FFFF;
    private static final int NEAR_BLACK = 0x202020FF;

    private final ArrayList<ByteBuffer> colors = new ArrayList<>();
    private final ArrayList<ByteBuffer> surfaces = new ArrayList<>();
    private int size;
    private ColorSpace space = ColorSpace.Linear;

    /** Packs the layers whose bits are set, or all where the arrays' shape changes, and hands the arrays to a material. */
    void pack(List<LayerSource> layers, int changed, Material material) {
        int wantedSize = SMALLEST;
        ColorSpace wantedSpace = ColorSpace.Linear;
        int anisotropy = 0;
        for (LayerSource layer : layers) {
            for (Slot slot : Slot.ALL) {
                Image image = layer.image(slot);
                int side = image == null ? 0 : Math.max(image.getWidth(), image.getHeight());
                wantedSize = Math.min(LARGEST, Math.max(wantedSize, side));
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
        int[] color = color(layer);
        int[] surface = Texels.of(layer.image(Slot.NORMAL), size);
        Image packed = layer.image(Slot.PACKED);
        int[] roughness = Texels.of(packed == null ? layer.image(Slot.ROUGHNESS) : packed, size);
        int[] metallic = packed == null ? Texels.of(layer.image(Slot.METALLIC), size) : roughness;
        int[] occlusion = layer.hasPackedOcclusion() ? roughness : Texels.of(layer.image(Slot.OCCLUSION), size);
        boolean flat = layer.image(Slot.NORMAL) == null;
        for (int i = 0; i < color.length; i++) {
            color[i] = (color[i] & ~0xFF) | Texels.channel(occlusion[i], 0);
            surface[i] = Texels.pack(
                    flat ? 128 : Texels.channel(surface[i], 0),
                    flat ? 128 : Texels.channel(surface[i], 1),
                    Texels.channel(roughness[i], packed == null ? 0 : 1),
                    Texels.channel(metallic[i], packed == null ? 0 : 2));
        }
        colorSlice.duplicate().clear().order(ByteOrder.BIG_ENDIAN).asIntBuffer().put(color);
        surfaceSlice
                .duplicate()
                .clear()
                .order(ByteOrder.BIG_ENDIAN)
                .asIntBuffer()
                .put(surface);
    }

    private int[] color(LayerSource layer) {
        Image image = layer.image(Slot.COLOR);
        int[] texels = Texels.of(image, size);
        if (!layer.problem().isEmpty()) {
            Arrays.setAll(texels, i -> (i % size < size / 2) == (i / size < size / 2) ? MAGENTA : NEAR_BLACK);
        } else if (image != null && space == ColorSpace.sRGB && !isSrgb(image)) {
            int[] encoded = new int[256];
            Arrays.setAll(encoded, i -> Texels.toByte(new ColorRGBA(i / 255f, 0, 0, 1).getAsSrgb().r));
            for (int i = 0; i < texels.length; i++) {
                int red = encoded[Texels.channel(texels[i], 0)];
                int green = encoded[Texels.channel(texels[i], 1)];
                texels[i] = Texels.pack(red, green, encoded[Texels.channel(texels[i], 2)], 0xFF);
            }
        }
        return texels;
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
