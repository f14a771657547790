package dev.petrichor.workshop.samples.village;

/** The village's tints, in sRGB. */
final class Palette {
    static final int OAK = 0x5e4836;
    static final int PINE = 0x9a7650;
    static final int IRON = 0x26282a;
    static final int LAMPLIGHT = 0xffbe78;

    static final int CREAM = 0xf0e2c4;
    static final int CHALK = 0xe9e6de;
    static final int OCHRE = 0xe3b96f;
    static final int ROSE = 0xdba48e;
    static final int SAGE = 0xbcc7ab;
    static final int SKY = 0xb4c4cf;

    static final int GREEN = 0x47705a;
    static final int BLUE = 0x486c8c;
    static final int RED = 0x923b30;

    static final int CLAY = 0xb86a48;
    static final int OLD_CLAY = 0x8f5c48;
    static final int SLATE = 0x6a717d;

    private Palette() {}
}
