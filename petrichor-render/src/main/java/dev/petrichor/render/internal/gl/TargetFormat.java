package dev.petrichor.render.internal.gl;

import java.util.function.IntBinaryOperator;

/** Finds the format of the game's target, which OpenGL requires of a copy of depth or of samples. 0 is none. */
public final class TargetFormat {
    // OpenGL's own names and values, which are the same in OpenGL ES.
    private static final int GL_DEPTH = 0x1801;
    private static final int GL_STENCIL = 0x1802;
    private static final int GL_DEPTH_ATTACHMENT = 0x8D00;
    private static final int GL_FLOAT = 0x1406;
    private static final int GL_SRGB = 0x8C40;
    private static final int GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE = 0x8CD0;
    private static final int GL_FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING = 0x8210;
    private static final int GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE = 0x8211;
    private static final int GL_FRAMEBUFFER_ATTACHMENT_RED_SIZE = 0x8212;
    private static final int GL_FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE = 0x8215;
    private static final int GL_FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE = 0x8216;
    private static final int GL_FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE = 0x8217;
    private static final int GL_DEPTH_COMPONENT16 = 0x81A5;
    private static final int GL_DEPTH_COMPONENT24 = 0x81A6;
    public static final int GL_DEPTH_COMPONENT32 = 0x81A7;
    private static final int GL_DEPTH_COMPONENT32F = 0x8CAC;
    private static final int GL_DEPTH24_STENCIL8 = 0x88F0;
    private static final int GL_DEPTH32F_STENCIL8 = 0x8CAD;
    private static final int GL_RGBA4 = 0x8056;
    private static final int GL_RGB565 = 0x8D62;
    private static final int GL_RGB8 = 0x8051;
    private static final int GL_RGBA8 = 0x8058;
    private static final int GL_SRGB8 = 0x8C41;
    private static final int GL_SRGB8_ALPHA8 = 0x8C43;
    private static final int GL_RGB10_A2 = 0x8059;
    private static final int GL_RGBA16 = 0x805B;
    private static final int GL_R11F_G11F_B10F = 0x8C3A;
    private static final int GL_RGB16F = 0x881B;
    private static final int GL_RGBA16F = 0x881A;
    private static final int GL_RGB32F = 0x8815;
    private static final int GL_RGBA32F = 0x8814;

    private final IntBinaryOperator query;

    /** Takes glGetFramebufferAttachmentParameteriv of the draw framebuffer, from an attachment and a name. */
    public TargetFormat(IntBinaryOperator query) {
        this.query = query;
    }

    public static boolean hasStencil(int format) {
        return format == GL_DEPTH24_STENCIL8 || format == GL_DEPTH32F_STENCIL8;
    }

    public int ofDepth(boolean window) {
        int attachment = window ? GL_DEPTH : GL_DEPTH_ATTACHMENT;
        int bits = ask(attachment, GL_FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE);
        boolean stencil = ask(window ? GL_STENCIL : attachment, GL_FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE) > 0;
        return switch (bits) {
            case 16 -> GL_DEPTH_COMPONENT16;
            case 24 -> stencil ? GL_DEPTH24_STENCIL8 : GL_DEPTH_COMPONENT24;
            case 32 ->
                !isFloat(attachment) ? GL_DEPTH_COMPONENT32 : stencil ? GL_DEPTH32F_STENCIL8 : GL_DEPTH_COMPONENT32F;
            default -> 0;
        };
    }

    public boolean isFloat(int attachment) {
        return ask(attachment, GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE) == GL_FLOAT;
    }

    public boolean isSrgb(int attachment) {
        return ask(attachment, GL_FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING) == GL_SRGB;
    }

    /** The copy is to be read as sRGB if {@code srgb} is true and it has bytes. */
    public int ofColor(int attachment, boolean srgb, boolean multisampled) {
        int bits = ask(attachment, GL_FRAMEBUFFER_ATTACHMENT_RED_SIZE);
        boolean alpha = ask(attachment, GL_FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE) > 0;
        if (isFloat(attachment)) {
            return ofFloats(bits, alpha);
        }
        // A driver need not draw into sRGB with no alpha, so that is asked for only where samples demand the same.
        int encoded = alpha || !multisampled ? GL_SRGB8_ALPHA8 : GL_SRGB8;
        return switch (bits) {
            case 4 -> GL_RGBA4;
            case 5 -> GL_RGB565;
            case 8 -> srgb ? encoded : alpha ? GL_RGBA8 : GL_RGB8;
            case 10 -> GL_RGB10_A2;
            case 16 -> GL_RGBA16;
            default -> 0;
        };
    }

    private static int ofFloats(int bits, boolean alpha) {
        return switch (bits) {
            case 11 -> GL_R11F_G11F_B10F;
            case 16 -> alpha ? GL_RGBA16F : GL_RGB16F;
            default -> alpha ? GL_RGBA32F : GL_RGB32F;
        };
    }

    /** Gives 0 for an attachment that is not there, of which nothing else may be asked. */
    private int ask(int attachment, int name) {
        return query.applyAsInt(attachment, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) == 0
                ? 0
                : query.applyAsInt(attachment, name);
    }
}
