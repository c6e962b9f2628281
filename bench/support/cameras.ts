// A show's picture with six cameras, drawn here, for the overlay to be seen over.
const PEOPLE = [
  { wall: '#4b3a55', lamp: '#ff9d5c', skin: '#e9b792', hair: '#5a2a16', shirt: '#2f6f6a', cut: 'long' },
  { wall: '#2c4256', lamp: '#6fd0ff', skin: '#8d5a3b', hair: '#17110f', shirt: '#b5533c', cut: 'curls', beard: true },
  { wall: '#56483a', lamp: '#ffd27a', skin: '#f1cbb0', hair: '#c9a24d', shirt: '#3d4a7a', cut: 'bun', glasses: true },
  { wall: '#33503f', lamp: '#b8f08a', skin: '#c68b62', hair: '#1d1a22', shirt: '#c79a3b', cut: 'short', glasses: true },
  { wall: '#522f36', lamp: '#ff7a7a', skin: '#dba880', hair: '#8a8a90', shirt: '#24242b', cut: 'short', beard: true },
  { wall: '#37395c', lamp: '#c79bff', skin: '#6f452e', hair: '#2a1620', shirt: '#8a3f6b', cut: 'long' },
];

const BEHIND = {
  long: '<path d="M-78 0q-8-108 78-108T78 0l10 130H-88z"/>',
  bun: '<circle cy="-108" r="32"/><ellipse cy="-22" rx="74" ry="76"/>',
  curls: [-60, -34, 0, 34, 60].map((x) => `<circle cx="${x}" cy="${Math.abs(x) ** 2 / 90 - 78}" r="34"/>`).join(''),
  short: '<ellipse cy="-28" rx="70" ry="70"/>',
};

/** A head and shoulders, round the origin. */
function person({ skin, hair, shirt, cut, beard, glasses }) {
  return `<g fill="${hair}">${BEHIND[cut]}</g>
    <path d="M-170 330q0-200 110-214h120q110 14 110 214z" fill="${shirt}"/>
    <path d="M-28 60v62q28 34 56 0V60z" fill="${skin}"/><path d="M-28 60v34q28 18 56-8V60z" fill="#0003"/>
    <ellipse rx="64" ry="80" fill="${skin}"/>
    <path d="M-66-14q-4-76 66-76t66 76q-18-20-24-46-46 26-88 8-8 22-20 38z" fill="${hair}"/>
    ${beard ? `<path d="M-62 14q4 82 62 82t62-82q-14 26-30 20-32-12-64 0-16 6-30-20z" fill="${hair}"/>` : ''}
    <g fill="#20151a"><circle cx="-24" cy="-2" r="6"/><circle cx="24" cy="-2" r="6"/></g>
    <g fill="none" stroke="#20151a" stroke-width="4" stroke-linecap="round">
      <path d="M-36-20q12-8 22-3M36-20q-12-8-22-3"/><path d="M2 6l5 17h-9" opacity=".35"/>
      ${glasses ? '<circle cx="-25" r="19"/><circle cx="25" r="19"/><path d="M-6-2h12"/>' : ''}
    </g><path d="M-18 44q18 22 36 0z" fill="#fff4ec"/>`;
}

function camera(who, i, columns, width, height) {
  const books = Array.from({ length: 7 }, (_, n) => {
    const tall = 44 + ((n * 7 + i * 3) % 5) * 7;
    return `<rect x="${30 + n * 19}" y="${170 - tall}" width="16" height="${tall}" fill="${PEOPLE[(n + i) % 6].shirt}" opacity=".6"/>`;
  });
  return `<svg x="${(i % columns) * width + 4}" y="${Math.floor(i / columns) * height + 4}" width="${width - 8}" height="${height - 8}"
      viewBox="0 0 640 540" preserveAspectRatio="xMidYMid slice">
    <radialGradient id="lamp${i}" cx="${i % 2 ? 0.12 : 0.88}" cy=".3" r=".7">
      <stop stop-color="${who.lamp}" stop-opacity=".65"/><stop offset="1" stop-color="${who.lamp}" stop-opacity="0"/>
    </radialGradient>
    <rect width="640" height="540" fill="${who.wall}"/><rect width="640" height="540" fill="url(#lamp${i})"/>
    <g transform="translate(${i % 2 ? 440 : 0} 40)">${books.join('')}<rect x="16" y="170" width="170" height="9" fill="#0006"/></g>
    <g transform="translate(320 ${i < columns ? 270 : 170}) rotate(${(i % 3) * 2 - 2})">${person(who)}<rect x="-170" y="329" width="340" height="99" fill="${who.shirt}"/></g>
  </svg>`;
}

/** CSS that puts the cameras behind a page. */
export function cameras(upright = false) {
  const [columns, width, height] = upright ? [2, 540, 640] : [3, 640, 540];
  const picture = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${columns * width} ${(6 / columns) * height}">
    ${PEOPLE.map((who, i) => camera(who, i, columns, width, height)).join('')}</svg>`;
  return `html { background: #0b0a0c url("data:image/svg+xml,${encodeURIComponent(picture)}") 0 0 / 100% 100% }`;
}

/** One of the same people as a character's portrait: a PNG, as a `data:` URL. */
export async function portrait(browser, i) {
  const page = await browser.newPage({ viewport: { width: 256, height: 256 } });
  await page.setContent(
    `<body style="margin:0;background:${PEOPLE[i].wall}"><svg viewBox="-125 -125 250 250" display="block">${person(PEOPLE[i])}</svg>`,
  );
  const picture = await page.screenshot();
  await page.close();
  return `data:image/png;base64,${picture.toString('base64')}`;
}
