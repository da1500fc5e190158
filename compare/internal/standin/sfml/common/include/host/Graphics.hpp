// Pictures, fonts, sound files and drawing. The Go package graphics has the other side, and reads
// these structs field by field: every field is four bytes.
#pragma once

#include <host/Import.hpp>

#include <cstddef>

namespace host {

// An asset: either the path of a file, or what such a file would hold.
struct Source {
    int isPath;
    const void* bytes;
    std::size_t size;
};

struct Area {
    int left, top, width, height;
};

struct Bounds {
    float left, top, width, height;
};

struct Size {
    unsigned width, height;
};

// These return the whole size, or -1, and fill the buffer only if it has room for that.
HOST_IMPORT(graphics, readFile) int readFile(const Source* path, void* buffer, std::size_t room);
HOST_IMPORT(graphics, encodePicture)
int encodePicture(int surface, const Source* format, void* buffer, std::size_t room);
HOST_IMPORT(graphics, fontFamily) int fontFamily(int font, char* buffer, std::size_t room);

// A surface is a window, a render texture or a texture. The number 0 means none, or failure.
enum class SurfaceKind { Texture = 0, RenderTexture = 1, Window = 2 };

HOST_IMPORT(graphics, createSurface)
int createSurface(SurfaceKind kind, unsigned width, unsigned height);
// An area with no width or no height means the whole picture.
HOST_IMPORT(graphics, loadSurface)
int loadSurface(const Source* source, const Area* area, Size* size);
HOST_IMPORT(graphics, resizeSurface)
void resizeSurface(int window, unsigned width, unsigned height);
HOST_IMPORT(graphics, destroySurface) void destroySurface(int surface);
HOST_IMPORT(graphics, setSampling) void setSampling(int surface, bool smooth, bool repeated);
HOST_IMPORT(graphics, writePixels)
void writePixels(int surface, const Area* area, const void* rgba);
HOST_IMPORT(graphics, readPixels) void readPixels(int surface, void* rgba);
HOST_IMPORT(graphics, pasteSurface)
void pasteSurface(int surface, int from, unsigned x, unsigned y);
HOST_IMPORT(graphics, savePicture) bool savePicture(int surface, const Source* path);

struct FontMetrics {
    float lineSpacing, ascent, descent, underlinePosition, underlineThickness;
};

struct Glyph {
    int exists;
    float advance;
    Bounds bounds;
};

HOST_IMPORT(graphics, loadFont) int loadFont(const Source* source);
HOST_IMPORT(graphics, measureFont) void measureFont(int font, unsigned size, FontMetrics* metrics);
HOST_IMPORT(graphics, measureGlyph)
void measureGlyph(int font, unsigned size, bool bold, unsigned letter, Glyph* glyph);
HOST_IMPORT(graphics, kerning)
float kerning(int font, unsigned size, unsigned first, unsigned second);

struct SoundInfo {
    unsigned frames, channels, framesPerSecond;
};

HOST_IMPORT(graphics, measureSound) bool measureSound(const Source* source, SoundInfo* info);

// In the looks, a colour is 0xRRGGBBAA.
struct ShapeLook {
    unsigned fill, outline;
    float thickness;
    Area textureRect;
};

struct SpriteLook {
    unsigned color;
    Area textureRect;
};

struct TextLook {
    int font;
    unsigned fill, outline;
    float thickness;
    unsigned size, style;
    float letterSpacing, lineSpacing;
    int alignment; // 0 is left, 1 is centred and 2 is right
};

HOST_IMPORT(graphics, measureShape)
void measureShape(float thickness, const void* points, std::size_t count, Bounds* bounds);
HOST_IMPORT(graphics, measureText)
void measureText(const TextLook* look, const void* letters, std::size_t count, Bounds* bounds);
// Gives the letter's place as the left and top of the bounds.
HOST_IMPORT(graphics, findLetter)
void findLetter(const TextLook* look, const void* letters, std::size_t count, std::size_t index,
                Bounds* place);

// Where and how something is drawn. A matrix is the 16 numbers of an sf::Transform.
struct Placement {
    int surface;
    const void* owner;
    const float* statesMatrix;
    const float* ownMatrix;
    const void* blendMode;
    int texture;
};

HOST_IMPORT(graphics, setView)
void setView(int surface, const float* matrix, const Area* viewport, const Area* scissor);
HOST_IMPORT(graphics, clear) void clear(int surface, unsigned color);
// Ends a frame of a render texture.
HOST_IMPORT(graphics, finish) void finish(int surface);
HOST_IMPORT(graphics, drawShape)
void drawShape(const Placement* placement, const ShapeLook* look, const void* points,
               std::size_t count);
HOST_IMPORT(graphics, drawSprite)
void drawSprite(const Placement* placement, const SpriteLook* look);
HOST_IMPORT(graphics, drawText)
void drawText(const Placement* placement, const TextLook* look, const void* letters,
              std::size_t count);
// If normalized, texture coordinates go from 0 to 1 and are not pixels.
HOST_IMPORT(graphics, drawVertices)
void drawVertices(const Placement* placement, int primitive, bool normalized, const void* vertices,
                  std::size_t count);

} // namespace host
