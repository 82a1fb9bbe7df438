// Draws a board on a canvas. The unit is a cell, and the origin is the middle of the top left one.
import { DIRECTIONS, LAYERS, STEPS, between, clamp, moved } from './cells.js';

/** @typedef {import('./cells.js').Point} Point */
/** @typedef {import('./looks.js').Sprite} Sprite */
/** @typedef {import('./looks.js').Look} Look */
/** @typedef {import('./timeline.js').Actor} Actor */
/** @typedef {NonNullable<ReturnType<Actor['pose']>>} Pose */

/**
 * What is drawn besides the things.
 * @typedef {object} Overlay
 * @property {number[]} lit Cells that are picked, or that a tap would take.
 * @property {number} cursor
 * @property {Map<number, import('./timeline.js').Spot>} held Where the player has dragged the pieces of these cells.
 * @property {{ way: number, cell: number, token: string }[]} waiting
 * @property {{ cells: number[], from: Point, to: Point } | null} lesson
 */

const INK = '#231a3d', INSET_SCALE = 0.68, LARGEST_CELL = 88, TURN = Math.PI / 2;

export class Painter {
  /**
   * @param {HTMLCanvasElement} canvas @param {HTMLImageElement[]} pictures @param {import('./cells.js').Grid} grid
   * @param {import('./looks.js').Looks} looks @param {number} margin
   */
  constructor(canvas, pictures, grid, looks, margin) {
    this.canvas = canvas;
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
    this.pictures = pictures;
    this.grid = grid;
    this.looks = looks;
    this.margin = margin;
    this.pixels = 1;
    /** @type {Map<string, HTMLCanvasElement>} */
    this.rasters = new Map();
    /** @type {HTMLCanvasElement | null} */
    this.floor = null;
  }

  /**
   * Cells get whole pixels, so that the parts of a large thing meet.
   * @param {DOMRect} room
   */
  fit(room) {
    const columns = this.grid.width + 2 * this.margin, rows = this.grid.height + 2 * this.margin;
    const side = Math.min(room.width / columns, room.height / rows, LARGEST_CELL);
    this.pixels = Math.max(2 * Math.floor(side * devicePixelRatio / 2), 8);
    this.edge = Math.round(this.margin * this.pixels);
    this.canvas.width = this.grid.width * this.pixels + 2 * this.edge;
    this.canvas.height = this.grid.height * this.pixels + 2 * this.edge;
    this.canvas.style.width = `${this.canvas.width / devicePixelRatio}px`;
    this.rasters.clear();
    this.floor = null;
  }

  /** @param {{ clientX: number, clientY: number }} pointer */
  toBoard({ clientX, clientY }) {
    const origin = this.toScreen({ x: 0, y: 0 }), side = this.pixels / devicePixelRatio;
    return { x: (clientX - origin.x) / side, y: (clientY - origin.y) / side };
  }

  /** @param {Point} point */
  toScreen({ x, y }) {
    const box = this.canvas.getBoundingClientRect(), side = this.pixels / devicePixelRatio;
    return { x: box.x + box.width / 2 + (x - (this.grid.width - 1) / 2) * side,
      y: box.y + box.height / 2 + (y - (this.grid.height - 1) / 2) * side };
  }

  /**
   * Draws with the origin at a point.
   * @param {Point} at @param {() => void} draw
   */
  at(at, draw, scale = 1) {
    this.pen.save();
    this.pen.translate(at.x, at.y);
    this.pen.scale(scale, scale);
    draw();
    this.pen.restore();
  }

  /** @param {number} picture @param {number} columns @param {number} rows */
  raster(picture, columns, rows) {
    const key = `${picture} ${columns} ${rows}`, image = this.pictures[picture];
    let raster = this.rasters.get(key);
    if (!raster) {
      raster = Object.assign(document.createElement('canvas'), { width: columns * this.pixels, height: rows * this.pixels });
      const pen = /** @type {CanvasRenderingContext2D} */ (raster.getContext('2d'));
      const shape = columns === rows && image.naturalHeight > 0 ? image.naturalWidth / image.naturalHeight : 1;
      const width = raster.width * Math.min(shape, 1), height = raster.height / Math.max(shape, 1);
      pen.imageSmoothingQuality = 'high';
      // A picture that the browser cannot read leaves a gap, and the game goes on.
      if (!image.dataset.broken)
        pen.drawImage(image, (raster.width - width) / 2, (raster.height - height) / 2, width, height);
      this.rasters.set(key, raster);
    }
    return raster;
  }

  /**
   * One cell of a thing.
   * @param {Sprite[]} sprites
   */
  sprites(sprites, columns = 1, rows = 1, part = { x: 0, y: 0 }) {
    for (const [picture, turn, inset] of sprites) {
      const offset = inset === 0 ? 0 : (inset - 2) * (1 - INSET_SCALE) / 2, side = this.pixels;
      this.at({ x: offset, y: offset }, () => {
        this.pen.rotate(turn * TURN);
        this.pen.drawImage(this.raster(picture, columns, rows), part.x * side, part.y * side, side, side, -0.5, -0.5, 1, 1);
      }, inset === 0 ? 1 : INSET_SCALE);
    }
  }

  /**
   * A whole thing in one cell.
   * @param {string} token
   */
  token(token) {
    if (token !== '')
      this.sprites(this.looks.of(token).sprites);
  }

  /**
   * Adds a box with round corners to the path.
   * @param {Point} at @param {number} width @param {number} height @param {number} radius
   */
  box(at, width, height, radius) {
    const corners = [[1, -1], [1, 1], [-1, 1], [-1, -1]].map(([x, y]) => moved(at, { x: x * width / 2, y: y * height / 2 }));
    this.pen.moveTo(at.x, at.y - height / 2);
    corners.forEach((corner, i) => this.pen.arcTo(corner.x, corner.y, corners[(i + 1) % 4].x, corners[(i + 1) % 4].y, radius));
    this.pen.closePath();
  }

  /** @param {number[]} cells @param {number} side @param {number} radius @param {string} fill */
  tiles(cells, side, radius, fill, stroke = '') {
    this.pen.beginPath();
    cells.forEach(cell => this.box(this.grid.point(cell), side, side, radius));
    this.finish(fill, stroke, 0.05);
  }

  /** @param {string} fill @param {string} stroke @param {number} width */
  finish(fill, stroke, width) {
    Object.assign(this.pen, { fillStyle: fill, strokeStyle: stroke, lineWidth: width, lineJoin: 'round', lineCap: 'round' });
    if (fill !== '')
      this.pen.fill();
    if (stroke !== '')
      this.pen.stroke();
  }

  /** @param {Point[]} points @param {string} fill @param {string} stroke @param {number} width */
  shape(points, fill, stroke, width) {
    this.pen.beginPath();
    points.forEach(({ x, y }) => this.pen.lineTo(x, y));
    if (fill !== '')
      this.pen.closePath();
    this.finish(fill, stroke, width);
  }

  /** @param {Point} at @param {number} radius @param {string} fill */
  circle(at, radius, fill, stroke = '', width = 0.05) {
    this.pen.beginPath();
    this.pen.arc(at.x, at.y, radius, 0, 4 * TURN);
    this.finish(fill, stroke, width);
  }

  /**
   * Browsers draw no font of less than a pixel, so this one is scaled down.
   * @param {string} text @param {Point} at @param {number} size @param {string} fill
   */
  label(text, at, size, fill, outline = '') {
    this.at(at, () => {
      Object.assign(this.pen, { font: '800 40px system-ui, sans-serif', textAlign: 'center', fillStyle: fill,
        strokeStyle: outline, lineWidth: 9, lineJoin: 'round' });
      if (outline !== '')
        this.pen.strokeText(text, 0, 14);
      this.pen.fillText(text, 0, 14);
    }, size / 40);
  }

  paintFloor() {
    const { grid } = this, cells = grid.cells.filter(cell => grid.terrain[cell] !== 'hole');
    this.tiles(cells, 1.3, 0.15, '#8f7bf0');
    this.tiles(cells, 1.2, 0.1, '#1d1747');
    for (const shade of [0, 1])
      this.tiles(cells.filter(cell => (grid.point(cell).x + grid.point(cell).y) % 2 === shade), 0.96, 0.12,
        shade === 0 ? '#372d78' : '#2e2668');
    for (const placed of this.looks.level.below)
      this.at(placed, () => this.sprites([placed.sprite]));
  }

  /**
   * @param {import('./timeline.js').Timeline} timeline
   * @param {number} time
   * @param {Overlay} overlay
   * @param {number} clock
   */
  paint(timeline, time, overlay, clock) {
    const { pen, canvas, pixels, edge = 0 } = this;
    pen.resetTransform();
    pen.clearRect(0, 0, canvas.width, canvas.height);
    if (this.floor)
      pen.drawImage(this.floor, 0, 0);
    pen.setTransform(pixels, 0, 0, pixels, edge + pixels / 2, edge + pixels / 2);
    if (!this.floor) {
      this.paintFloor();
      this.floor = Object.assign(document.createElement('canvas'), { width: canvas.width, height: canvas.height });
      this.floor.getContext('2d')?.drawImage(canvas, 0, 0);
    }

    const shown = timeline.actors.flatMap(actor => {
      const pose = actor.pose(time), carried = actor.layer === 'pieces' || actor.layer === 'marks';
      const held = carried ? overlay.held.get(this.grid.cellAt(actor.home)) : undefined;
      return pose ? [{ actor, pose: { ...pose, ...held }, lifted: held !== undefined }] : [];
    });
    for (const layer of LAYERS) {
      if (layer === 'pieces') {
        shown.filter(({ actor }) => actor.layer === 'buried').forEach(({ actor, pose }) => this.paintOutline(actor, pose));
        this.tiles(overlay.lit, 0.94, 0.14, '#ffffff40', '#ffffffd0');
      }
      this.paintActors(shown.filter(({ actor, lifted }) => actor.layer === layer && !lifted));
    }
    this.paintFlow(overlay);
    this.paintActors(shown.filter(({ lifted }) => lifted));
    for (const effect of timeline.effects.filter(({ start, end }) => start <= time && time < end))
      this.at({ x: 0, y: 0 }, () => this.paintEffect(effect, (time - effect.start) / (effect.end - effect.start)));
    this.tiles(overlay.cursor >= 0 ? [overlay.cursor] : [], 0.98, 0.14, '', '#ffd84a');
    if (overlay.lesson && overlay.held.size === 0)
      this.paintLesson(overlay.lesson, clock);
  }

  /** @param {Actor} actor @param {Pose} pose */
  paintOutline(actor, pose) {
    const { columns, rows } = this.looks.of(actor.token);
    if (actor.part.x + actor.part.y === 0) {
      this.pen.beginPath();
      this.box(moved(pose, { x: columns - 1, y: rows - 1 }, 0.5), columns - 0.1, rows - 0.1, 0.15);
      this.finish('', '#ffe9a8b0', 0.04);
    }
  }

  /** @param {{ actor: Actor, pose: Pose }[]} shown */
  paintActors(shown) {
    for (const badges of [false, true])
      for (const { actor: { token, layer, part }, pose } of shown) {
        const look = this.looks.of(token), small = look.columns * look.rows === 1;
        const at = moved(pose, { x: +(layer === 'edges_right'), y: +(layer === 'edges_below') }, 0.5);
        this.at(at, () => {
          this.pen.globalAlpha = pose.alpha;
          this.pen.scale(1 + pose.squash * +small, 1 - pose.squash * +small);
          if (badges) {
            this.paintBadges(look, layer, part);
          } else {
            this.pen.rotate(layer === 'edges_right' ? 3 * TURN : 0);
            this.sprites(look.sprites, look.columns, look.rows, part);
          }
        }, small ? pose.scale : Math.min(pose.scale, 1));
      }
  }

  /**
   * @param {Point} at
   * @param {number} size
   * @param {string} fill
   * @param {string} ink
   * @param {string} text
   * @param {string[]} tokens
   */
  plate(at, size, fill, ink, text, tokens = []) {
    const width = Math.max(0.5 + 0.5 * text.length + 0.7 * tokens.length, 1);
    this.at(at, () => {
      this.pen.beginPath();
      this.box({ x: 0, y: 0 }, width, 1, 0.48);
      this.finish(fill, ink, 0.08);
      tokens.forEach((token, i) => this.at({ x: 0.6 + 0.7 * i - width / 2, y: 0 }, () => this.token(token), 0.8));
      this.label(text, { x: 0.35 * tokens.length, y: 0 }, 0.76, ink);
    }, size);
  }

  /**
   * Each layer has its own corner for hits, so that those of a stack can be read.
   * @param {Look} look @param {string} layer @param {Point} part
   */
  paintBadges(look, layer, part) {
    const isLast = part.x === look.columns - 1 && part.y === look.rows - 1, large = look.columns * look.rows > 1;
    const corner = { x: layer === 'under' || layer === 'buried' ? -1 : 1, y: layer === 'over' ? -1 : 1 };
    if (look.hits >= 0 && (isLast || look.byCell))
      this.plate(moved({ x: 0, y: 0 }, corner, layer.startsWith('edges') ? 0 : 0.28), layer === 'pieces' ? 0.38 : 0.32,
        INK, '#fff', `${look.hits}`);
    if (!isLast)
      return;

    const middle = { x: -part.x / 2, y: -part.y / 2 }, way = DIRECTIONS.findIndex(word => word === look.direction);
    if (way >= 0)
      this.at(moved(middle, { x: STEPS[way].x * look.columns, y: STEPS[way].y * look.rows }, 0.5), () => {
        this.pen.rotate(way * TURN);
        this.shape([{ x: -0.15, y: -0.19 }, { x: 0.15, y: -0.19 }, { x: 0, y: -0.02 }], '#fff', INK, 0.03);
      });
    for (let stage = 0; stage < look.stage; stage++)
      this.circle({ x: -part.x - 0.4, y: middle.y + 0.13 * (stage - (look.stage - 1) / 2) }, 0.06, '#ffd84a', INK, 0.02);
    if (look.group !== '')
      this.plate({ x: -part.x - 0.26, y: -part.y - 0.32 }, 0.28, '#8fe3ff', INK, look.group);
    if (look.count >= 0 || look.colors.length > 0)
      this.plate(large ? middle : { x: look.hits >= 0 ? -0.2 * corner.x : 0, y: 0.31 },
        Math.min(large ? 0.46 : 0.32, look.columns / (1.5 + 0.7 * look.colors.length)), '#fffaf0', INK,
        look.count >= 0 ? `${look.count}` : '', look.colors);
  }

  /** @param {Overlay} overlay */
  paintFlow({ waiting }) {
    const { grid } = this;
    for (const placed of this.looks.level.above)
      this.at(placed, () => this.sprites([placed.sprite]));
    const turns = grid.cells.some(cell => grid.terrain[cell] === 'floor' && grid.gravity[cell] !== 0);
    for (const cell of grid.cells.filter(each => turns && grid.terrain[each] === 'floor'))
      this.at(grid.point(cell), () => {
        this.pen.rotate(grid.gravity[cell] * TURN);
        this.shape([{ x: -0.08, y: 0.43 }, { x: 0, y: 0.51 }, { x: 0.08, y: 0.43 }], '', '#ffffff90', 0.04);
      });
    for (const { cell, way } of grid.fences) {
      const middle = moved(grid.point(cell), STEPS[way], 0.5), ends = [-0.46, 0.46].map(by => moved(middle, STEPS[3 - way], by));
      this.shape(ends, '', '#5c3410', 0.16);
      this.shape(ends, '', '#fac26b', 0.1);
    }
    for (const { way, cell, token } of waiting)
      this.at(moved(grid.point(cell), STEPS[way], -0.95), () => this.token(token), 0.58);
  }

  /** @param {import('./timeline.js').Effect} effect @param {number} share */
  paintEffect({ kind, at, to, text }, share) {
    const out = 1 - (1 - share) ** 2;
    this.pen.globalAlpha = kind === 'comet' ? 1 : clamp((kind === 'flash' || kind === 'ring' ? 1 : 2.5) * (1 - share));
    if (kind === 'shards') {
      for (let shard = 0; shard < 5; shard++) {
        const angle = 1.257 * shard + 2.4 * at.x + 1.7 * at.y;
        this.at(moved(at, { x: Math.cos(angle), y: Math.sin(angle) + share }, 0.75 * out), () => {
          this.pen.rotate(angle + 5 * share);
          this.token(text);
        }, 0.32 * (1 - 0.6 * share));
      }
    } else if (kind === 'ring') {
      this.circle(at, 0.3 + 1.1 * out, '#ffe9a840', '#fff3c4', 0.16 * (1 - share) + 0.01);
    } else if (kind === 'flash') {
      this.tiles([this.grid.cellAt(at)], 0.96, 0.16, '#fff3c4a0');
    } else if (kind === 'streak') {
      const line = [between(at, to, clamp(2 * share - 1)), between(at, to, clamp(2 * share))];
      this.shape(line, '', '#ffc94a70', 0.24);
      this.shape(line, '', '#fff', 0.07);
    } else if (kind === 'comet') {
      const head = moved(between(at, to, share), STEPS[2], 0.8 * Math.sin(Math.PI * share));
      this.circle(head, 0.2, '#fff', '#ffc94a', 0.1);
      this.at(head, () => this.token(text), 0.9);
    } else {
      this.label(text, moved(at, STEPS[2], 0.5 * out), 0.44, '#fff', INK);
    }
  }

  /**
   * A fingertip shows the move that a tutorial asks for.
   * @param {NonNullable<Overlay['lesson']>} lesson @param {number} clock
   */
  paintLesson({ cells, from, to }, clock) {
    const share = clock % 1.6 / 1.6;
    const others = this.grid.cells.filter(cell => this.grid.terrain[cell] !== 'hole' && !cells.includes(cell));
    this.tiles(cells.length > 0 ? others : [], 1, 0, '#120d30a0');
    this.tiles(cells, 0.96, 0.14, '', '#ffd84a');
    this.shape([from, to], '', '#ffffff70', 0.1);
    const tip = between(from, to, clamp(2 * share - 0.4));
    this.circle(tip, 0.2 + 0.25 * clamp(4 * share), '', `rgba(255, 255, 255, ${1 - clamp(4 * share)})`);
    this.circle(tip, 0.19, '#ffffffe0', INK, 0.04);
  }
}
