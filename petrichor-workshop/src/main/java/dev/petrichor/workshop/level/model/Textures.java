package dev.petrichor.workshop.level.model;

import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import dev.petrichor.workshop.level.model.Surface.Sampled;
import dev.petrichor.workshop.level.model.Surface.Slot;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Decodes each of a level's pictures once, and warns of those that it cannot. */
final class Textures {
    private static final int ANISOTROPY = 8;

    private record Source(Picture picture, Tone tone) {
        Source(Sampled sampled) {
            this(sampled.picture(), sampled.tone());
        }
    }

    private record Recipe(
            Source picture,
            @Nullable Source opacity,
            ColorSpace space,
            boolean onlyIfNormals,
            boolean onlyHoles,
            boolean opaque) {}

    private final Consumer<String> warnings;
    private final Map<Recipe, Optional<Image>> images = new HashMap<>();

    Textures(Consumer<String> warnings) {
        this.warnings = warnings;
    }

    Optional<Texture> of(Surface surface, Slot slot) {
        Sampled sampled = surface.pictures.get(slot);
        if (sampled == null) {
            return Optional.empty();
        }
        Sampled opacity = slot == Slot.COLOUR ? surface.pictures.get(Slot.OPACITY) : null;
        Recipe recipe = new Recipe(
                new Source(sampled),
                opacity == null || new Source(opacity).equals(new Source(sampled)) ? null : new Source(opacity),
                slot == Slot.COLOUR || slot == Slot.OPACITY || slot == Slot.GLOW ? ColorSpace.sRGB : ColorSpace.Linear,
                slot == Slot.BUMP,
                slot == Slot.OPACITY,
                // The engine would dim a glow by its alpha, which no format means.
                slot == Slot.GLOW);
        return images.computeIfAbsent(recipe, this::image).map(image -> texture(image, sampled));
    }

    private Optional<Image> image(Recipe recipe) {
        Optional<Pixels> pixels = decode(recipe.picture());
        if (pixels.isPresent() && recipe.opacity() != null) {
            decode(recipe.opacity()).ifPresent(pixels.get()::takeAlphaFrom);
        }
        if (recipe.opaque()) {
            pixels.ifPresent(Pixels::makeOpaque);
        }
        if (recipe.onlyHoles()) {
            pixels.ifPresent(Pixels::turnIntoHoles);
        }
        return pixels.filter(found -> !recipe.onlyIfNormals() || found.looksLikeNormals())
                .map(found -> found.toImage(recipe.space()));
    }

    private Optional<Pixels> decode(Source source) {
        Limits.checkNotCancelled();
        Picture picture = source.picture();
        try {
            Pixels pixels = Pixels.decode(picture);
            pixels.apply(source.tone());
            return Optional.of(pixels);
        } catch (IOException | RuntimeException e) {
            // Image decoders answer a damaged file with every kind of exception.
            String cause = e instanceof IOException && e.getMessage() != null ? e.getMessage() : "it is damaged";
            warnings.accept("texture \"" + picture.name() + "\" cannot be read (" + cause + "); drawing without it");
            return Optional.empty();
        }
    }

    private static Texture texture(Image image, Sampled sampled) {
        Texture texture = new Texture2D(image);
        texture.setName(sampled.picture().name());
        texture.setWrap(Texture.WrapAxis.S, sampled.wrapU());
        texture.setWrap(Texture.WrapAxis.T, sampled.wrapV());
        texture.setMagFilter(sampled.filter());
        texture.setMinFilter(Texture.MinFilter.Trilinear);
        // Some drivers smooth whatever is filtered anisotropically, which would blur pixel art.
        texture.setAnisotropicFilter(sampled.filter() == Texture.MagFilter.Nearest ? 1 : ANISOTROPY);
        return texture;
    }
}
